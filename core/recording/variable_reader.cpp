#include "core/recording/variable_reader.h"

#include <QRegularExpression>

#include <map>

namespace lowbit {
namespace {

using ObjectKind = Execution::Object::Kind;

/// Returns the names that stand on a line with an operation on bits, outside of square brackets.
QSet<QString> namesNearBitOperations(const Source& source) {
    static const QRegularExpression bitOperation(
        R"([|&^]=|[^|]\|[^|]|[\w)\] ]&[ (~]|\w&\w|\^|~|\b1L*\s*<<|lowbit|popcount|bitset|bitCount)");
    static const QRegularExpression indexOrShift(R"(\[[^\[\]]*\]|(<<|>>)\s*(\([^()]*\)|\w+))");
    static const QRegularExpression name(R"([A-Za-z_]\w*)");
    QSet<QString> names;
    for (QString line : source.text.split(u'\n'))
        if (line.contains(bitOperation))
            for (const QRegularExpressionMatch& match :
                 name.globalMatch(line.remove(indexOrShift).remove(indexOrShift)))
                names.insert(match.captured());
    return names;
}

/// Returns the first elements of a container as one line of text.
QString summaryOf(ObjectKind kind, const std::vector<Variable>& parts) {
    constexpr qsizetype longest = 48;
    QStringList texts;
    for (const Variable& part : parts) {
        if (texts.join(", ").size() >= longest) {
            texts << "…";
            break;
        }
        texts << (kind == ObjectKind::Set    ? part.name
                  : kind == ObjectKind::List ? part.value
                                             : part.name + ": " + part.value);
    }
    return QString(kind == ObjectKind::List ? "[%1]" : "{%1}").arg(texts.join(", "));
}

} // namespace

VariableReader::VariableReader(const Execution& execution, const Source& source, const Board& board)
    : run_(&execution), board_(board) {
    // A mask has at most one bit more than the board has digits. A variable that only ever holds
    // small numbers is rather a digit or an index, unless each of those numbers is a single bit.
    struct Seen {
        qint64 bits = 0;
        qint64 largest = 0;
        bool fits = true;
        bool hasSeveralBits = false;
    };
    const qint64 topBit = qint64{1} << board.size();
    const QSet<QString> names = namesNearBitOperations(source);
    std::map<QString, Seen> seen;
    for (SlotIndex slot = 0; slot < execution.allSlots.size(); ++slot) {
        const QString name = names.isEmpty() ? QString() : execution.variableOf(slot);
        if (!names.contains(name))
            continue;
        Seen& one = seen[name];
        for (const std::uint32_t change : execution.allSlots[slot].changes) {
            const qint64 value = execution.changes[change].value.integer().value_or(0);
            one.fits &= value >= -2 * topBit && value < 2 * topBit;
            one.bits |= std::max<qint64>(value, 0);
            one.largest = std::max(one.largest, std::abs(value));
            one.hasSeveralBits |= (value & (value - 1)) != 0;
        }
    }
    qint64 usedBits = 0;
    for (const auto& [name, one] : seen) {
        if (one.fits && (one.largest > static_cast<qint64>(board.cellCount()) ||
                         (one.largest > 2 && !one.hasSeveralBits))) {
            masks_.insert(name);
            usedBits |=
                one.largest == topBit && !one.hasSeveralBits && one.bits == topBit ? 0 : one.bits;
        }
    }
    bitOfOne_ = usedBits >= topBit ? 1 : 0;
}

std::vector<Variable> VariableReader::partsOf(ObjectIndex object, VisitIndex visit) const {
    Budget budget = 5000;
    return partsOf(object, visit, 0, budget);
}

std::vector<Variable> VariableReader::partsOf(ObjectIndex object, VisitIndex visit, int depth,
                                              Budget& budget) const {
    constexpr int deepest = 4;
    static const QRegularExpression added("^_*lowbit[A-Z_]"); // The names in Lowbit's own code.
    std::vector<Variable> parts;
    if (object == noIndex)
        return parts;
    const ObjectKind kind = run_->objects[object].kind;
    for (const SlotIndex slot : run_->objects[object].parts) {
        const Execution::Change* change = run_->lastChange(slot, visit + 1);
        const Value& key = run_->allSlots[slot].key;
        if (change == nullptr || change->value.kind == Value::Kind::Absent ||
            (kind == ObjectKind::Variables && key.text.contains(added)))
            continue;
        --budget;
        Variable& part = parts.emplace_back();
        part.name = kind == ObjectKind::List || kind == ObjectKind::Map ? '[' + key.toText() + ']'
                    : kind == ObjectKind::Set                           ? key.toText()
                                                                        : key.text;
        part.value = change->value.toText();
        part.hasJustChanged = change->visit == visit && !change->isInitial;
        if (const std::optional<qint64> number = change->value.integer())
            addMask(part, slot, *number);

        const ObjectIndex inner = change->value.object();
        if (inner == noIndex || depth == deepest || (depth > 0 && budget <= 0))
            continue;
        part.parts = partsOf(inner, visit, depth + 1, budget);
        part.value = summaryOf(run_->objects[inner].kind, part.parts);
        part.hasJustChanged |= std::ranges::any_of(part.parts, &Variable::hasJustChanged);
        if (run_->objects[inner].kind == ObjectKind::Set) {
            part.parts.clear(); // The summary already shows the elements.
            for (const Execution::Change& made : run_->changesIn(visit, visit + 1))
                part.hasJustChanged |= run_->allSlots[made.slot].object == inner && !made.isInitial;
        }
    }
    if (kind == ObjectKind::Set)
        std::ranges::sort(parts, {}, &Variable::name);
    return parts;
}

void VariableReader::addMask(Variable& variable, SlotIndex slot, qint64 value) const {
    if (masks_.isEmpty() || !masks_.contains(run_->variableOf(slot)))
        return;
    const int width = board_.size() + bitOfOne_;
    const auto bits = static_cast<unsigned>(value & ((1 << width) - 1));
    variable.bits = QString("%1").arg(bits, width, 2, QChar(u'0'));
    const DigitSet digits = DigitSet::fromMask(bits >> bitOfOne_);
    variable.digits = digits;
    for (const Digit digit : digits)
        variable.symbols += QString::fromStdString(board_.symbolOf(digit));
}

} // namespace lowbit
