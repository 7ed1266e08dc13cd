#include "ui/wording/eureka.h"

#include "ui/wording/logic_text.h"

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
    for (DigitSet left = DigitSet::all(); !left.empty();) {
        const DigitSet columns = columnsOfRow[left.lowest()];
        DigitSet rows;
        for (const Digit row : left)
            if (columnsOfRow[row] == columns)
                rows.insert(row);
        left -= rows;
        if (!columns.empty())
            parts << 'r' + written(rows) + 'c' + written(columns);
    }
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

/// A line that follows from false ones, as the strong link that it crosses.
QString strongLinkOf(const ProofLine& line) {
    const auto [cell, digit] = line.claim.candidate;
    DigitSet digits;
    CellSet cells;
    for (const Claim premise : line.premises) {
        digits.insert(premise.candidate.digit);
        cells.insert(premise.candidate.cell);
    }
    const bool isPattern = line.reason == Reason::Pattern;
    const DigitSet thenDigits = isPattern ? line.patternDigits : DigitSet{digit};
    const CellSet thenCells = isPattern ? line.patternCells : CellSet{cell};
    if (cells.empty())
        return node(thenDigits, thenCells);
    return thenCells.containsAll(cells) ? node(digits, thenDigits, thenCells)
                                        : node(digits, cells) + '=' + node(thenDigits, thenCells);
}

/// Writes one case or nested proof, as few chains as its order allows.
class ChainWriter {
public:
    ChainWriter(const Proof& proof, LineIndex first, LineIndex end)
        : proof_(&proof), indent_(qsizetype{4} * proof.lines[first].depth, u' ') {
        if (proof.lines[first].claim.truth)
            extend(node(proof.lines[first].claim.candidate), first, false);
        LineIndex last = first;
        for (LineIndex line = first + 1; line < end; line = proof.endOf(line))
            write(last = line);
        const ProofLine& final = proof.lines[last];
        if (final.reason == Reason::Excluded || final.reason == Reason::Pattern)
            tail_ = " - " + node(final.claim.candidate);
        if (proof.clashOf(last))
            tail_ += " (contradiction)";
    }

    QString chains() const { return rows_.join(u'\n'); }
    /// With what it rules out at its end.
    QString whole() const { return chains() + tail_; }

private:
    void write(LineIndex line) {
        const ProofLine& said = proof_->lines[line];
        if (said.reason == Reason::Refuted) {
            rows_ << ChainWriter(*proof_, line + 1, proof_->endOf(line)).whole() + " => " +
                         written(said.claim);
            newest_.reset();
        } else if (said.reason != Reason::Excluded) {
            const QString link = strongLinkOf(said);
            if (!rows_.isEmpty() && rows_.last().endsWith(link)) // One pattern, several victims.
                return;
            extend(link, line, std::ranges::any_of(proof_->sourcesOf(line), [&](LineIndex source) {
                       return followsNewest(source);
                   }));
        } else if (line + 1 == proof_->lines.size() || proof_->clashOf(line)) {
            if (!followsNewest(line))
                extend(node(said.premises.front().candidate), line, false);
        }
    }

    bool followsNewest(LineIndex line) const {
        const ProofLine& said = proof_->lines[line];
        return newest_ && (said.reason == Reason::Excluded
                               ? said.premises.front() == proof_->lines[*newest_].claim
                               : line >= *newest_);
    }

    void extend(const QString& text, LineIndex line, bool continues) {
        if (continues)
            rows_.last() += " - " + text;
        else
            rows_ << indent_ + text;
        newest_ = line;
    }

    const Proof* proof_;
    QString indent_;
    QStringList rows_;
    QString tail_;
    std::optional<LineIndex> newest_; ///< The line that the last row ends in.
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
