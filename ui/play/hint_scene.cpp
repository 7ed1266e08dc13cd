#include "ui/play/hint_scene.h"

#include "core/game/moves.h"
#include "ui/play/proof_scene.h"

namespace lowbit {
namespace {

/// Returns the filled cells that explain a single. A hidden single is a digit with only one
/// possible cell in a unit, and the returned cells rule out its other places. A naked single is a
/// cell with only one candidate, and the returned cells rule out its other digits.
CellSet blockersOf(const Deduction& single, Candidate placed, const Grid& digits) {
    CellSet witnesses;
    if (single.technique == Technique::HiddenSingle) {
        for (const Cell cell : digits.blanks() & digits.board().cellsOf(single.bases.front()))
            witnesses |= digits.board().peersOf(cell) & digits.cellsWith(placed.digit);
        return witnesses;
    }
    for (const Digit digit : digits.board().digits())
        if (const CellSet holders = digits.board().peersOf(placed.cell) & digits.cellsWith(digit);
            !holders.empty())
            witnesses.insert(holders.first());
    return witnesses;
}

} // namespace

Scene deductionScene(const Position& position, const Deduction& deduction) {
    // A single is easier to see from the digits around it, so no candidates are drawn for it.
    const TechniqueRow& row = rowOf(deduction.technique);
    const bool isSingle = row.isSingle();
    Scene scene = Scene::of(isSingle ? position : withAllMarks(position));
    for (const Unit unit : deduction.bases)
        scene.fill(scene.board.cellsOf(unit), Fill::Peer);
    if (const auto& placed = deduction.placement; placed && isSingle) {
        scene.fill(deduction.bases.empty() ? scene.board.peersOf(placed->cell) : CellSet{},
                   Fill::Peer);
        scene.fill(blockersOf(deduction, *placed, position.digits()), Fill::Accent);
    }
    scene.fill(deduction.cells, Fill::Accent);
    scene.fill(deduction.keyCells, Fill::Guess);

    // The cells in which the deduction's digits are stressed.
    const CellSet pattern =
        (deduction.technique == Technique::AlignedPairExclusion ? CellSet{} : deduction.keyCells) |
        (deduction.technique == Technique::WWing ? CellSet{} : deduction.cells);
    for (const Cell cell : row.isChain() ? CellSet{} : pattern)
        scene.cells[cell].stressed = scene.cells[cell].candidates & deduction.digits;
    for (const auto& [from, to, strong] : deduction.links) {
        scene.arrows.push_back({from.cell, from.digit, to.cell, to.digit, strong});
        const auto [isTrue, isFalse] = strong ? std::pair(to, from) : std::pair(from, to);
        scene.cells[isTrue.cell].stressed.insert(isTrue.digit);
        scene.cells[isFalse.cell].denied.insert(isFalse.digit);
    }
    if (row.isChain())
        addProof(scene, deduction);
    for (const auto [cell, digit] : deduction.eliminations.list())
        scene.cells[cell].struck.insert(digit);
    if (const auto& placed = deduction.placement)
        scene.cells[placed->cell] = {
            .digit = placed->digit, .ink = Ink::Proposed, .fill = Fill::Success, .outlined = true};
    return scene;
}

void markMistakes(Scene& scene, const Review& review) {
    scene.fill(review.wrongMarks, Fill::Guess);
    scene.fill(review.wrongEntries, Fill::Danger);
    for (const Cell cell : review.wrongEntries) {
        scene.cells[cell].wrong = true;
        scene.cells[cell].outlined = true;
    }
}

} // namespace lowbit
