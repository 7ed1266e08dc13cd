#include "ui/board/game_scene.h"

#include "core/game/bookmarks.h"
#include "core/game/moves.h"

namespace lowbit {

Scene gameScene(const Puzzle& game, bool centred) {
    const Notes& notes = game.notes;
    Scene scene = Scene::of(game.position);
    for (const Cell cell : scene.board.cells()) {
        CellLook& look = scene.cells[cell];
        look.centred = centred || !notes.corners.isEmpty();
        look.corners = look.digit ? DigitSet{} : notes.corners.value(cell);
        look.guessNumber = bookmarkBefore(game, cell);
        if (look.guessNumber > 0)
            look.ink = Ink::Guess;
        if (notes.cellColours.contains(cell))
            look.colour = notes.cellColours[cell];
    }

    // A colour or link on a candidate that is no longer possible is not drawn. The notes keep the
    // colour or link, so it is drawn again if the candidate becomes possible again.
    PerDigit<CellSet> places;
    for (const Digit digit : scene.board.digits())
        places[digit] = placesOf(game, digit);
    const auto stands = [&](Candidate candidate) {
        return places[candidate.digit].contains(candidate.cell);
    };
    for (const auto& [candidate, colour] : notes.candidateColours.asKeyValueRange())
        if (stands(candidate))
            scene.cells[candidate.cell].candidateColours[candidate.digit] = colour;
    for (const auto& [from, to, strong] : notes.links) {
        if (!stands(from) || !stands(to))
            continue;
        scene.arrows.push_back({from.cell, from.digit, to.cell, to.digit, strong});
        scene.cells[from.cell].linked.insert(from.digit);
        scene.cells[to.cell].linked.insert(to.digit);
    }
    return scene;
}

void highlightDigit(Scene& scene, const Position& marked, Digit digit) {
    for (const Cell cell : scene.board.cells()) {
        CellLook& look = scene.cells[cell];
        const bool canTakeIt = marked.marks[cell].contains(digit);
        if (canTakeIt)
            look.stressed.insert(digit);
        if (!look.wrong && (look.digit == digit || canTakeIt))
            look.fill = canTakeIt ? Fill::Peer : Fill::Accent;
    }
}

void highlightPairs(Scene& scene, const Position& marked) {
    for (const Cell cell : scene.board.cells()) {
        CellLook& look = scene.cells[cell];
        if (marked.marks[cell].size() != 2)
            continue;
        look.candidates |= marked.marks[cell];
        look.dashed = true;
        look.fill = Fill::Peer;
    }
}

} // namespace lowbit
