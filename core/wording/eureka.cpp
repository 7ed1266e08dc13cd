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
        text += QChar(classic::characterOf(digit));
    return text;
}

/// Writes a set of cells in short form. Rows that have the same columns are written together. For
/// example, "r1c23,r45c7" means r1c2, r1c3, r4c7 and r5c7.
QString written(CellSet cells) {
    // Rows and columns are numbered from 1 to 9, so the types for digits can hold them.
    PerDigit<DigitSet> columnsOfRow;
    for (const Cell cell : cells)
        columnsOfRow[Digit(cell.row() + 1)].insert(Digit(cell.column() + 1));
    QStringList parts;
    for (const auto& [rows, columns] : digitsBySet(columnsOfRow))
        parts << 'r' + written(rows) + 'c' + written(columns);
    return parts.join(u',');
}

/// Writes units of one kind, such as "r15" for rows 1 and 5.
QString written(const std::vector<Unit>& units) {
    Q_ASSERT(!units.empty());
    QString text(QChar(std::string_view("rcb").at(static_cast<std::size_t>(units.front().kind()))));
    for (const Unit unit : units)
        text += QString::number(unit.position() + 1);
    return text;
}

/// Writes one "term" of a chain: some digits and the cells that hold them. For example, "(5)r1c23"
/// says that r1c2 or r1c3 is 5. eureka.h explains the rest of the notation.
QString term(DigitSet digits, CellSet cells) {
    return '(' + written(digits) + ')' + written(cells);
}

QString term(Candidate candidate) {
    return term({candidate.digit}, {candidate.cell});
}

/// Writes a strong link within some cells, such as "(1=23)r1c12": if they do not hold 1, then they
/// hold 2 and 3.
QString term(DigitSet ifNot, DigitSet then, CellSet cells) {
    return '(' + written(ifNot) + '=' + written(then) + ')' + written(cells);
}

QString written(Claim claim) {
    return written(CellSet{claim.candidate.cell}) + (claim.truth ? "=" : "<>") +
           written(DigitSet{claim.candidate.digit});
}

QString resultOf(const Deduction& deduction) {
    if (deduction.placement)
        return written(Claim{*deduction.placement, true});
    QStringList parts;
    for (const Digit digit : classic::allDigits)
        if (const CellSet cells = deduction.eliminations.cellsLosing(digit); !cells.empty())
            parts << written(cells) + "<>" + written(DigitSet{digit});
    return parts.join(", ");
}

/// Writes one part of a proof as chains. The part is either one case, or one smaller proof that is
/// nested inside the proof; core/logic/proof.h explains both.
///
/// Below, a "line" is a line of the proof, and a "row" is a line of the text that this class
/// writes. Each row holds one chain. A line is added to the last row if it follows from the term at
/// the end of that row. Otherwise it starts a new row.
class ChainWriter {
public:
    ChainWriter(const Proof& proof, LineIndex first, LineIndex end)
        : proof_(&proof), indent_(qsizetype{4} * proof.lines[first].depth, u' ') {
        if (proof.lines[first].claim.truth)
            continueFrom(trueTermOf(proof.lines[first]));
        for (LineIndex line = last_ = first; line < end; line = nextAfter(line))
            write(last_ = line);
    }

    /// Returns the rows as one text. Each row ends with the last term that it shows to be true.
    QString chains() const { return rows_.join(u'\n'); }

    /// Returns chains() plus the candidate that the last line rules out. If that line is a
    /// contradiction, a row that starts with "but" gives the opposite claim. Call this only once.
    QString chainsWithEnding() {
        const ProofLine& last = proof_->lines[last_];
        if (!causeOf(last).isEmpty()) {
            continueFrom(causeOf(last));
            rows_.last() += " - " + term(last.claim.candidate);
        }
        if (const std::optional<LineIndex> clash = proof_->clashOf(last_))
            rows_ << indent_ + "but " + reminderOf(proof_->lines[*clash]);
        return chains();
    }

private:
    /// Returns the line after this one. If a nested proof follows this line, returns the line after
    /// the nested proof.
    LineIndex nextAfter(LineIndex line) const {
        return proof_->lines[line].reason == Reason::Refuted ? proof_->endOf(line) : line + 1;
    }
    /// Returns the term that the line shows to be true. That is the line's candidate, or the digits
    /// and cells of its pattern if the line uses a technique such as a naked pair.
    static QString trueTermOf(const ProofLine& line) {
        return line.reason == Reason::Pattern ? term(line.patternDigits, line.patternCells)
                                              : term(line.claim.candidate);
    }
    /// If the line rules out its candidate because some term is true, returns that term. Otherwise
    /// returns an empty string.
    static QString causeOf(const ProofLine& line) {
        return line.reason == Reason::Excluded  ? term(line.premises.front().candidate)
               : line.reason == Reason::Pattern ? trueTermOf(line)
                                                : QString();
    }
    /// Returns a short form of an earlier line, such as "r1c2<>5". It is used when a chain also
    /// depends on a line that is not part of the chain.
    static QString reminderOf(const ProofLine& line) {
        return causeOf(line).isEmpty() ? written(line.claim)
                                       : causeOf(line) + " - " + term(line.claim.candidate);
    }

    /// Starts a new row with this term, unless the last row already ends in it.
    void continueFrom(const QString& trueTerm) {
        if (std::exchange(lastTerm_, trueTerm) != trueTerm)
            rows_ << indent_ + trueTerm;
    }

    void write(LineIndex index) {
        const ProofLine& line = proof_->lines[index];
        if (line.reason == Reason::Refuted) {
            rows_ << indent_ + written(line.claim) + ", because:"
                  << ChainWriter(*proof_, index + 1, proof_->endOf(index)).chainsWithEnding();
            lastTerm_.clear();
        } else if (line.reason != Reason::Excluded && line.reason != Reason::Assumed &&
                   !writtenTerms_.contains(trueTermOf(line))) {
            writeStrongLink(line, proof_->sourcesOf(index));
            writtenTerms_ << trueTermOf(line);
        }
    }

    /// Writes the strong link that makes a line true. `sources` are the earlier lines that this
    /// line follows from, and each of them rules out a candidate. The left side of the link joins
    /// the candidates that were ruled out by one term, if possible by the term at the end of the
    /// last row. The other earlier lines follow in square brackets.
    void writeStrongLink(const ProofLine& line, const std::vector<LineIndex>& sources) {
        QStringList causes;
        for (const LineIndex source : sources)
            causes << causeOf(proof_->lines[source]);
        const QString cause =
            causes.contains(lastTerm_) || causes.isEmpty() ? lastTerm_ : causes.last();
        DigitSet digits;
        CellSet cells;
        QStringList reminders;
        for (const LineIndex source : sources) {
            const auto [cell, digit] = proof_->lines[source].claim.candidate;
            const bool fitsTerm =
                cells.empty() || cells == CellSet{cell} || digits == DigitSet{digit};
            if (causeOf(proof_->lines[source]) == cause && fitsTerm) {
                digits.insert(digit);
                cells.insert(cell);
            } else {
                reminders << reminderOf(proof_->lines[source]);
            }
        }
        const auto [cell, digit] = line.claim.candidate;
        const QString link = cells.empty() ? trueTermOf(line)
                             : line.reason == Reason::LastDigit
                                 ? term(digits, {digit}, {cell})
                                 : term(digits, cells) + '=' + trueTermOf(line);
        if (cause.isEmpty() || cells.empty()) {
            rows_ << indent_ + link;
        } else {
            continueFrom(cause);
            rows_.last() += " - " + link;
        }
        if (!reminders.isEmpty())
            rows_.last() += " [" + reminders.join(", ") + ']';
        lastTerm_ = trueTermOf(line);
    }

    const Proof* proof_;
    QString indent_;
    QStringList rows_;
    QString lastTerm_;           ///< The term at the end of the last row.
    QSet<QString> writtenTerms_; ///< The true terms whose strong link has been written.
    LineIndex last_ = 0;
};

QString written(const Proof& proof) {
    const std::vector<LineIndex> cases = proof.cases();
    const std::size_t end = proof.lines.size();
    // A simple chain is a proof with two cases: its first candidate is true, or it is false. Only
    // the second case is written, because that case is the chain.
    if (!proof.lines[cases.back()].claim.truth)
        return ChainWriter(proof, cases.back(), end).chains();
    QStringList parts;
    for (const LineIndex first : cases)
        parts << ChainWriter(proof, first, cases.size() > 1 ? proof.endOf(first) : end)
                     .chainsWithEnding();
    return parts.join("\n||\n");
}

/// Writes the strong links of a closed loop. The weak links are the dashes between them.
QString writtenAsLoop(const std::vector<Link>& links) {
    QString text;
    for (const auto& [from, to, strong] : links)
        text += !strong                ? QString(" - ")
                : from.cell == to.cell ? term({from.digit}, {to.digit}, {from.cell})
                                       : term(from) + '=' + term(to);
    return text + "loop";
}

QString argumentOf(const Deduction& deduction) {
    if (deduction.technique == Technique::XYCycle || deduction.technique == Technique::NiceLoop)
        return writtenAsLoop(deduction.links);
    if (!deduction.proof.empty())
        return written(deduction.proof);
    const auto digitOf = [&](std::size_t link) { return DigitSet{deduction.links[link].to.digit}; };
    const auto cellOf = [&](std::size_t link) { return CellSet{deduction.links[link].to.cell}; };
    switch (deduction.technique) {
    case Technique::XYWing:
        return term(deduction.digits, digitOf(0), cellOf(0)) + " - " +
               term(digitOf(0), digitOf(1), deduction.keyCells) + " - " +
               term(digitOf(1), deduction.digits, cellOf(1));
    case Technique::XYZWing:
        return term(deduction.digits, digitOf(0), cellOf(0)) + " - " +
               term(digitOf(0), digitOf(1) | deduction.digits, deduction.keyCells | cellOf(1));
    case Technique::WWing: {
        const Cell first = deduction.links.front().from.cell;
        const CellSet near = deduction.cells & classic::peersOf(first);
        return term(deduction.digits, digitOf(0), {first}) + " - " + term(digitOf(0), near) + '=' +
               term(digitOf(0), deduction.cells - near) + " - " +
               term(digitOf(0), deduction.digits, cellOf(2));
    }
    case Technique::AlsXz:
        return "A=" + written(deduction.keyCells) + ", B=" + written(deduction.cells) +
               ", X=" + written(deduction.digits);
    default:
        break;
    }
    if (deduction.covers.size() > 1)
        return '(' + written(deduction.digits) + ')' + written(deduction.bases) + '\\' +
               written(deduction.covers) +
               (deduction.keyCells.empty() ? QString() : " f" + written(deduction.keyCells));
    return deduction.cells.empty() ? QString() : term(deduction.digits, deduction.cells);
}

} // namespace

QString eurekaOf(const Deduction& deduction) {
    const QString name = LogicText::name(deduction.technique);
    const QString argument = argumentOf(deduction);
    if (argument.isEmpty())
        return name + ": " + resultOf(deduction);
    const QChar gap = argument.contains(u'\n') ? u'\n' : u' ';
    return name + ':' + gap + argument + gap + "=> " + resultOf(deduction);
}

QString pathText(const Grid& start, const std::vector<Deduction>& deductions) {
    QString text = QString::fromStdString(start.toLine()) + "\n\n";
    for (int number = 1; const Deduction& deduction : deductions)
        text += QString("%1. [%2] %3\n")
                    .arg(number++)
                    .arg(deduction.rating.toString().c_str(),
                         eurekaOf(deduction).replace('\n', "\n    "));
    return text;
}

} // namespace lowbit
