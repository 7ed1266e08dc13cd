#include "ui/play/proof_scene.h"

#include "core/game/moves.h"

namespace lowbit {
namespace {

using Reason = ProofLine::Reason;

void mark(Scene& scene, Claim claim) {
    CellLook& look = scene.cells[claim.candidate.cell];
    (claim.truth ? look.stressed : look.denied).insert(claim.candidate.digit);
}

void addArrow(Scene& scene, Candidate from, Claim to) {
    scene.arrows.push_back(
        {from.cell, from.digit, to.candidate.cell, to.candidate.digit, to.truth});
}

void addArrows(Scene& scene, const ProofLine& line) {
    if (line.reason == Reason::Refuted)
        return;
    if (line.reason != Reason::Pattern) {
        for (const Claim premise : line.premises)
            addArrow(scene, premise.candidate, line.claim);
        return;
    }
    // The line uses a pattern of cells to remove a candidate. In a hidden pair (two digits that fit
    // only in the same two cells of a unit), the candidate's own cell is needed for other digits,
    // so no arrow is drawn. In every other pattern, the candidate's digit is needed in peers of its
    // cell. The arrow starts at the first of these peers.
    const auto [cell, digit] = line.claim.candidate;
    const CellSet holders = line.patternCells & classic::peersOf(cell);
    if (line.patternDigits.contains(digit) && !holders.empty())
        addArrow(scene, {holders.first(), digit}, line.claim);
}

} // namespace

Scene proofScene(const Position& position, const Proof& proof, LineIndex line) {
    Scene scene = Scene::of(withAllMarks(position));
    const ProofLine& said = proof.lines[line];
    const Cell cell = said.claim.candidate.cell;
    if (said.reason == Reason::LastPlace || said.reason == Reason::Pattern)
        scene.fill(scene.board.cellsOf(said.unit), Fill::Peer);
    for (const LineIndex known : proof.linesKnownAt(line)) {
        const ProofLine& earlier = proof.lines[known];
        mark(scene, earlier.claim);
        if (earlier.reason == Reason::Assumed)
            scene.fill({earlier.claim.candidate.cell}, Fill::Guess);
    }
    mark(scene, said.claim);
    for (const Cell holder : said.patternCells)
        for (const Digit held : said.patternDigits & scene.cells[holder].candidates)
            scene.cells[holder].candidateColours[held] = Colour::Green;
    addArrows(scene, said);

    CellLook& look = scene.cells[cell];
    look.outlined = true;
    look.fill = said.reason == Reason::Assumed ? Fill::Guess : Fill::Accent;
    if (proof.clashOf(line)) {
        look.fill = Fill::Danger;
        const Candidate refuted = proof.lines[proof.headOf(line).value_or(0)].claim.candidate;
        if (said.depth > 0 || proof.lines.front().claim.truth)
            scene.cells[refuted.cell].struck.insert(refuted.digit);
    }
    return scene;
}

void addProof(Scene& scene, const Deduction& step) {
    constexpr std::size_t mostLinesDrawn = 16;
    const std::vector<ProofLine>& lines = step.proof.lines;
    // A proof that is one chain without branches is easy to follow, however long it is. Such a
    // chain starts by assuming that a candidate is false, and is stored as the proof's last case.
    // (A case is one assumption and the lines that follow from it.)
    const LineIndex lastCase = step.proof.cases().back();
    const bool isOneChain = !lines[lastCase].claim.truth;
    const bool drawsAll =
        isOneChain || (lines.size() <= mostLinesDrawn && !rowOf(step.technique).isNested());
    for (LineIndex index = isOneChain ? lastCase : 0; index < lines.size(); ++index) {
        const ProofLine& line = lines[index];
        const bool isRemoved = isOneChain && !line.claim.truth &&
                               step.eliminations.contains(line.claim.candidate) &&
                               line.premises == lines.back().premises;
        if (drawsAll && !isRemoved)
            addArrows(scene, line);
        if (drawsAll || (line.depth == 0 && line.reason == Reason::Assumed))
            mark(scene, line.claim);
    }
}

} // namespace lowbit
