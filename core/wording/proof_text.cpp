#include "core/wording/proof_text.h"

#include "core/wording/board_text.h"
#include "core/wording/logic_text.h"

namespace lowbit {

using Reason = ProofLine::Reason;

QString ProofText::name(Claim claim) {
    return (claim.truth ? tr("%1 is %2") : tr("%1 is not %2"))
        .arg(BoardText::name(claim.candidate.cell),
             BoardText::name(claim.candidate.digit, Board()));
}

QString ProofText::cited(const std::vector<LineIndex>& lines) {
    QStringList numbers;
    for (const LineIndex line : lines)
        numbers << QString::number(line + 1);
    return lines.empty()       ? tr("the board")
           : lines.size() == 1 ? tr("line %1").arg(numbers.first())
                               : tr("lines %1").arg(BoardText::list(numbers));
}

QString ProofText::brief(const Proof& proof, LineIndex line) {
    const ProofLine& proofLine = proof.lines[line];
    const QString claim = name(proofLine.claim);
    if (proofLine.reason == Reason::Assumed)
        return proofLine.depth == 0 && proof.hasCases()
                   ? tr("If %1, then %2").arg(claim, name(proof.lines[proof.endOf(line) - 1].claim))
                   : tr("Suppose %1").arg(claim);
    const QString text =
        proofLine.reason == Reason::Refuted
            ? tr("%1, by a proof of %2 lines").arg(claim).arg(proof.endOf(line) - line - 1)
        : proofLine.reason == Reason::Pattern
            ? tr("%1, by %2 (%3)")
                  .arg(claim, cited(proof.sourcesOf(line)), LogicText::name(proofLine.pattern))
            : tr("%1, by %2").arg(claim, cited(proof.sourcesOf(line)));
    return proof.clashOf(line) ? tr("%1: contradiction").arg(text) : text;
}

QString ProofText::sentence(const Proof& proof, LineIndex line) {
    const QString end = ending(proof, line);
    return end.isEmpty() ? inference(proof, line)
                         : tr("%1 %2", "two sentences").arg(inference(proof, line), end);
}

QString ProofText::inference(const Proof& proof, LineIndex line) {
    const ProofLine& proofLine = proof.lines[line];
    const QString cell = BoardText::name(proofLine.claim.candidate.cell);
    const QString digit = BoardText::name(proofLine.claim.candidate.digit, Board());
    const QString sources = cited(proof.sourcesOf(line));
    switch (proofLine.reason) {
    case Reason::Assumed:
        return assumption(proof, line);
    case Reason::Excluded: {
        const Candidate cause = proofLine.premises.front().candidate;
        return cause.cell == proofLine.claim.candidate.cell
                   ? tr("%1 is not %2, because it is %3 (%4).")
                         .arg(cell, digit, BoardText::name(cause.digit, Board()), sources)
                   : tr("%1 is not %2, because it sees the %2 in %3 (%4).")
                         .arg(cell, digit, BoardText::name(cause.cell), sources);
    }
    case Reason::LastDigit:
        return tr("%1 is %2, because it has no other candidate left (%3).")
            .arg(cell, digit, sources);
    case Reason::LastPlace:
        return tr("%1 is %2, because %2 has no other place left in %3 (%4).")
            .arg(cell, digit, BoardText::name(proofLine.unit), sources);
    case Reason::Pattern:
        return tr("%1 is not %2, because %3 (%4). That is the pattern “%5”.")
            .arg(cell, digit, pattern(proofLine), sources, LogicText::name(proofLine.pattern));
    case Reason::Refuted:
        break;
    }
    return tr("%1 is not %2, because that would lead to a contradiction, as lines %3 to %4 show.")
        .arg(cell, digit)
        .arg(line + 2)
        .arg(proof.endOf(line));
}

QString ProofText::pattern(const ProofLine& line) {
    const QString digits = BoardText::listOf(line.patternDigits, Board());
    const QString cells = BoardText::listOf(line.patternCells);
    if (line.pattern == Technique::NakedPair)
        return tr("%1 are now left with just %2").arg(cells, digits);
    if (line.pattern == Technique::XWing)
        return tr("two lines now have their %1 only in %2").arg(digits, cells);
    return tr("%1 now has its %2 only in %3").arg(BoardText::name(line.unit), digits, cells);
}

QString ProofText::assumption(const Proof& proof, LineIndex line) {
    const QString claim = name(proof.lines[line].claim);
    const std::vector<LineIndex> cases = proof.cases();
    if (proof.lines[line].depth > 0)
        return tr("Suppose, on top of that, %1.").arg(claim);
    if (cases.size() == 1)
        return tr("Suppose %1.").arg(claim);
    return tr("Case %1 of %2, of which one must hold: suppose %3.")
        .arg(std::ranges::find(cases, line) - cases.begin() + 1)
        .arg(cases.size())
        .arg(claim);
}

QString ProofText::ending(const Proof& proof, LineIndex line) {
    const std::optional<LineIndex> head = proof.headOf(line);
    if (const std::optional<LineIndex> clash = proof.clashOf(line))
        return tr("But by %1, %2. So in truth, %3.")
            .arg(cited({*clash}), name(proof.lines[*clash].claim),
                 name(head ? proof.lines[*head].claim : !proof.lines.front().claim));
    if (!proof.hasCases() || proof.endOf(head.value_or(line)) != line + 1)
        return {};
    return line + 1 == proof.lines.size() ? tr("That holds in every case, so it is certain.")
                                          : tr("That settles this case.");
}

QString ProofText::numberedLines(const Proof& proof) {
    QString text;
    for (LineIndex line = 0; line < proof.lines.size(); ++line)
        text +=
            QString("%1  %2%3\n")
                .arg(line + 1, 6)
                .arg(QString(qsizetype{4} * proof.lines[line].depth, u' '), sentence(proof, line));
    return text;
}

} // namespace lowbit
