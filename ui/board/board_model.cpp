#include "ui/board/board_model.h"

#include "ui/wording/board_text.h"

namespace lowbit {
namespace {

std::optional<Digit> digitOf(int number) {
    return number == 0 ? std::nullopt : std::optional(Digit(number));
}

} // namespace

void BoardModel::setScene(Scene scene) {
    if (scene == scene_)
        return;
    scene_ = std::move(scene);
    emit dataChanged(index(0, 0), index(8, 8));
}

Qt::ItemFlags BoardModel::flags(const QModelIndex& index) const {
    const bool editable =
        index.isValid() && (editing_ == Editing::Clues ||
                            (editing_ == Editing::Entries && !document_->clues()[cellAt(index)]));
    return QAbstractTableModel::flags(index).setFlag(Qt::ItemIsEditable, editable);
}

QVariant BoardModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid())
        return {};
    const CellLook& look = scene_.cells[cellAt(index)];
    // clang-format off
    switch (role) {
    case Qt::DisplayRole:        return look.digit ? BoardText::name(*look.digit) : QVariant();
    case Qt::EditRole:           return look.digit ? look.digit->value() : 0;
    case Qt::AccessibleTextRole: return spoken(cellAt(index));
    case InkRole:                return static_cast<int>(look.ink);
    case FillRole:               return static_cast<int>(look.fill);
    case OutlinedRole:           return look.outlined;
    case WrongRole:              return look.wrong;
    case TiedRole:               return look.tied;
    case DeadEndRole:            return look.deadEnd;
    case BreakpointRole:         return look.breakpoint;
    case GuessNumberRole:        return look.guessNumber;
    case CandidatesRole:         return look.candidates.mask();
    case StressedRole:           return look.stressed.mask();
    case DeniedRole:             return look.denied.mask();
    case StruckRole:             return look.struck.mask();
    case HeatRole:               return look.heat;
    case CaptionRole:            return look.caption;
    default:                     return {};
    }
    // clang-format on
}

CellLook BoardModel::lookAt(const QModelIndex& index) {
    const auto digits = [&](Role role) { return DigitSet::fromMask(index.data(role).toUInt()); };
    return {.digit = digitOf(index.data(Qt::EditRole).toInt()),
            .ink = static_cast<Ink>(index.data(InkRole).toInt()),
            .fill = static_cast<Fill>(index.data(FillRole).toInt()),
            .outlined = index.data(OutlinedRole).toBool(),
            .wrong = index.data(WrongRole).toBool(),
            .tied = index.data(TiedRole).toBool(),
            .deadEnd = index.data(DeadEndRole).toBool(),
            .guessNumber = index.data(GuessNumberRole).toInt(),
            .candidates = digits(CandidatesRole),
            .stressed = digits(StressedRole),
            .denied = digits(DeniedRole),
            .struck = digits(StruckRole),
            .heat = index.data(HeatRole).toDouble(),
            .caption = index.data(CaptionRole).toString(),
            .breakpoint = index.data(BreakpointRole).toBool()};
}

bool BoardModel::setData(const QModelIndex& index, const QVariant& value, int role) {
    bool isNumber = true;
    const int number = value.toString().isEmpty() ? 0 : value.toInt(&isNumber);
    if (!flags(index).testFlag(Qt::ItemIsEditable) || !isNumber || number < 0)
        return false;
    const Cell cell = cellAt(index);
    Position position = document_->position();
    const bool isDigit = role == Qt::EditRole && number <= 9;
    const bool areMarks = role == CandidatesRole && number <= DigitSet::all().mask();
    if (isDigit && editing_ == Editing::Clues)
        position.setClue(cell, digitOf(number));
    else if (isDigit)
        position.setEntry(cell, digitOf(number));
    else if (areMarks && editing_ == Editing::Entries && !position.entries[cell])
        position.marks[cell] = DigitSet::fromMask(static_cast<unsigned>(number));
    else
        return false;
    document_->edit(position, editing_ == Editing::Clues ? tr("Typing") : tr("Move"));
    return true;
}

bool BoardModel::setDigit(Cell cell, std::optional<Digit> digit) {
    return setData(indexOf(cell), digit ? digit->value() : 0);
}

bool BoardModel::setMarks(Cell cell, DigitSet marks) {
    return setData(indexOf(cell), marks.mask(), CandidatesRole);
}

bool BoardModel::setClues(const Grid& clues, const QString& what) {
    if (editing_ != Editing::Clues)
        return false;
    Position position = document_->position();
    for (const Cell cell : allCells)
        position.setClue(cell, clues[cell]);
    document_->edit(position, what);
    return true;
}

QString BoardModel::spoken(Cell cell) const {
    const CellLook& look = scene_.cells[cell];
    QStringList parts{BoardText::name(Unit::row(cell.row())),
                      BoardText::name(Unit::column(cell.column()))};
    if (look.digit) {
        const std::array patterns{tr("clue %1"), QString("%1"), tr("guess %1"), tr("proposed %1"),
                                  tr("%1 taken out")};
        parts << patterns.at(static_cast<std::size_t>(look.ink)).arg(look.digit->value());
    } else {
        parts << tr("empty");
        if (!look.candidates.empty())
            parts << (look.candidates.hasSeveral() ? tr("candidates %1") : tr("candidate %1"))
                         .arg(BoardText::listOf(look.candidates));
    }
    if (look.wrong)
        parts << tr("marked as wrong");
    if (look.deadEnd)
        parts << tr("dead end");
    if (look.breakpoint)
        parts << tr("breakpoint");
    return parts.join(tr(", "));
}

} // namespace lowbit
