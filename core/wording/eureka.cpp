#include "core/wording/eureka.h"

#include "core/wording/digit_groups.h"
#include "core/wording/logic_text.h"

#include <QSet>

namespace lowbit {
namespace {

using Reason = ProofLine::Reason;

QString written(DigitSet digits) {
    QString text;
    for (const Digit digit : digits)
        text += QChar(digit.character());
    return text;
}

/// "r1c23,r45c7": rows that have the same columns are written together.
QString written(CellSet cells) {
    PerDigit<DigitSet> columnsOfRow;
    for (const Cell cell : cells)
        columnsOfRow[Digit(cell.row() + 1)].insert(Digit(cell.column() + 1));
    QStringList parts;
    for (const auto& [rows, columns] : digitsBySet(columnsOfRow))
        parts << 'r' + written(rows) + 'c' + written(columns);
    return parts.join(u',');
}

/// "r15", for units of one kind.
QString written(const std::vector<Unit>& units) {
    QString text(QChar(std::string_view("rcb").at(static_cast<std::size_t>(units.front().kind()))));
    for (const Unit unit : units)
        text += QString::number(unit.position() + 1);
    return text;
}

QString node(DigitSet digits, CellSet cells) {
    return '(' + written(digits) + ')' + written(cells);
}

QString node(Candidate candidate) {
    return node({candidate.digit}, {candidate.cell});
}

/// "(1=23)r1c12"
QString node(DigitSet ifNot, DigitSet then, CellSet cells) {
    return '(' + written(ifNot) + '=' + written(then) + ')' + written(cells);
}

QString written(Claim claim) {
    return written(CellSet{claim.candidate.cell}) + (claim.truth ? "=" : "<>") +
           written(DigitSet{claim.candidate.digit});
}

QString resultOf(const Deduction& step) {
    if (step.placement)
        return written(Claim{*step.placement, true});
    QStringList parts;
    for (const Digit digit : DigitSet::all())
        if (const CellSet cells = step.eliminations.cells[digit]; !cells.empty())
            parts << written(cells) + "<>" + written(DigitSet{digit});
    return parts.join(", ");
}

/// Writes one case or nested proof, as few chains as its order allows.
class ChainWriter {
public:
    ChainWriter(const Proof& proof, LineIndex first, LineIndex end)
        : proof_(&proof), indent_(qsizetype{4} * proof.lines[first].depth, u' ') {
        if (proof.lines[first].claim.truth)
            continueFrom(heldBy(proof.lines[first]));
        for (LineIndex line = last_ = first; line < end; line = nextAfter(line))
            write(last_ = line);
    }

    QString chains() const { return rows_.join(u'\n'); }

    /// With what it rules out at its end, and the other half of its contradiction.
    QString whole() {
        const ProofLine& last = proof_->lines[last_];
        if (!causeOf(last).isEmpty()) {
            continueFrom(causeOf(last));
            rows_.last() += " - " + node(last.claim.candidate);
        }
        if (const std::optional<LineIndex> clash = proof_->clashOf(last_))
            rows_ << indent_ + "but " + reminderOf(proof_->lines[*clash]);
        return chains();
    }

private:
    LineIndex nextAfter(LineIndex line) const {
        return proof_->lines[line].reason == Reason::Refuted ? proof_->endOf(line) : line + 1;
    }
    /// What a true line or a pattern puts on the board.
    static QString heldBy(const ProofLine& line) {
        return line.reason == Reason::Pattern ? node(line.patternDigits, line.patternCells)
                                              : node(line.claim.candidate);
    }
    /// What is weakly linked to a false line, if anything is.
    static QString causeOf(const ProofLine& line) {
        return line.reason == Reason::Excluded  ? node(line.premises.front().candidate)
               : line.reason == Reason::Pattern ? heldBy(line)
                                                : QString();
    }
    static QString reminderOf(const ProofLine& line) {
        return causeOf(line).isEmpty() ? written(line.claim)
                                       : causeOf(line) + " - " + node(line.claim.candidate);
    }

    void continueFrom(const QString& held) {
        if (std::exchange(newest_, held) != held)
            rows_ << indent_ + held;
    }

    void write(LineIndex index) {
        const ProofLine& line = proof_->lines[index];
        if (line.reason == Reason::Refuted) {
            rows_ << indent_ + written(line.claim) + ", because:"
                  << ChainWriter(*proof_, index + 1, proof_->endOf(index)).whole();
            newest_.clear();
        } else if (line.reason != Reason::Excluded && line.reason != Reason::Assumed &&
                   !held_.contains(heldBy(line))) {
            writeStrongLink(line, proof_->sourcesOf(index));
            held_ << heldBy(line);
        }
    }

    /// The link starts from the premises that have one cause. The others follow in brackets.
    void writeStrongLink(const ProofLine& line, const std::vector<LineIndex>& sources) {
        QStringList causes;
        for (const LineIndex source : sources)
            causes << causeOf(proof_->lines[source]);
        const QString cause =
            causes.contains(newest_) || causes.isEmpty() ? newest_ : causes.last();
        DigitSet digits;
        CellSet cells;
        QStringList reminders;
        for (const LineIndex source : sources) {
            const auto [cell, digit] = proof_->lines[source].claim.candidate;
            const bool fitsNode =
                cells.empty() || cells == CellSet{cell} || digits == DigitSet{digit};
            if (causeOf(proof_->lines[source]) == cause && fitsNode) {
                digits.insert(digit);
                cells.insert(cell);
            } else {
                reminders << reminderOf(proof_->lines[source]);
            }
        }
        const auto [cell, digit] = line.claim.candidate;
        const QString link = cells.empty() ? heldBy(line)
                             : line.reason == Reason::LastDigit
                                 ? node(digits, {digit}, {cell})
                                 : node(digits, cells) + '=' + heldBy(line);
        if (cause.isEmpty() || cells.empty()) {
            rows_ << indent_ + link;
        } else {
            continueFrom(cause);
            rows_.last() += " - " + link;
        }
        if (!reminders.isEmpty())
            rows_.last() += " [" + reminders.join(", ") + ']';
        newest_ = heldBy(line);
    }

    const Proof* proof_;
    QString indent_;
    QStringList rows_;
    QString newest_; ///< What the last row ends in.
    QSet<QString> held_;
    LineIndex last_ = 0;
};

QString written(const Proof& proof) {
    const std::vector<LineIndex> cases = proof.cases();
    const std::size_t end = proof.lines.size();
    // A chain between two ends is written from the case that its first end is false.
    if (!proof.lines[cases.back()].claim.truth)
        return ChainWriter(proof, cases.back(), end).chains();
    QStringList parts;
    for (const LineIndex first : cases)
        parts << ChainWriter(proof, first, cases.size() > 1 ? proof.endOf(first) : end).whole();
    return parts.join("\n||\n");
}

QString argumentOf(const Deduction& step) {
    if (!step.proof.empty())
        return written(step.proof);
    const auto digitOf = [&](std::size_t link) { return DigitSet{step.links[link].to.digit}; };
    const auto cellOf = [&](std::size_t link) { return CellSet{step.links[link].to.cell}; };
    switch (step.technique) {
    case Technique::XYWing:
        return node(step.digits, digitOf(0), cellOf(0)) + " - " +
               node(digitOf(0), digitOf(1), step.special) + " - " +
               node(digitOf(1), step.digits, cellOf(1));
    case Technique::XYZWing:
        return node(step.digits, digitOf(0), cellOf(0)) + " - " +
               node(digitOf(0), digitOf(1) | step.digits, step.special | cellOf(1));
    case Technique::WWing: {
        const Cell first = step.links.front().from.cell;
        const CellSet near = step.cells & peersOf(first);
        return node(step.digits, digitOf(0), {first}) + " - " + node(digitOf(0), near) + '=' +
               node(digitOf(0), step.cells - near) + " - " +
               node(digitOf(0), step.digits, cellOf(2));
    }
    case Technique::AlsXz:
        return "A=" + written(step.special) + ", B=" + written(step.cells) +
               ", X=" + written(step.digits);
    default:
        break;
    }
    if (step.covers.size() > 1)
        return '(' + written(step.digits) + ')' + written(step.bases) + '\\' +
               written(step.covers) +
               (step.special.empty() ? QString() : " f" + written(step.special));
    return step.cells.empty() ? QString() : node(step.digits, step.cells);
}

} // namespace

QString eurekaOf(const Deduction& step) {
    const QString name = LogicText::name(step.technique);
    const QString argument = argumentOf(step);
    if (argument.isEmpty())
        return name + ": " + resultOf(step);
    const QChar gap = argument.contains(u'\n') ? u'\n' : u' ';
    return name + ':' + gap + argument + gap + "=> " + resultOf(step);
}

QString pathText(const Grid& start, const std::vector<Deduction>& steps) {
    QString text = QString::fromStdString(start.toLine()) + "\n\n";
    for (int number = 1; const Deduction& step : steps)
        text += QString("%1. [%2] %3\n")
                    .arg(number++)
                    .arg(step.rating.toString().c_str(), eurekaOf(step).replace('\n', "\n    "));
    return text;
}

} // namespace lowbit
