#include "ui/search/search_scene.h"

#include "ui/wording/search_text.h"

#include <algorithm>
#include <cmath>

namespace lowbit {

Scene digitsScene(const Search& search) {
    Scene scene = Scene::of({search.grid()});
    int guesses = 0;
    for (const Choice& choice : search.path()) {
        CellLook& look = scene.cells[choice.cell];
        look.ink = choice.isGuess() ? Ink::Guess : Ink::Entry;
        look.guessNumber = choice.isGuess() ? ++guesses : 0;
    }
    return scene;
}

Scene stepScene(const Search& search, const Reason& reason) {
    Scene scene = digitsScene(search);
    for (const Cell cell : search.grid().blanks())
        scene.cells[cell].candidates = search.candidates(cell);
    const auto single = [&](Cell cell, Fill fill) -> CellLook& {
        scene.cells[cell].fill = fill;
        scene.cells[cell].outlined = true;
        return scene.cells[cell];
    };

    const std::optional<Step>& step = reason.step;
    if (reason.fallback)
        scene.cells[reason.fallback->cell].fill = Fill::Guess;
    if (reason.deadEnd) {
        scene.fill(reason.deadEnd->blockers, Fill::Danger);
        single(reason.deadEnd->cell, Fill::Danger).deadEnd = true;
        if (step)
            scene.cells[step->cell].outlined = true;
        return scene;
    }
    if (!step || search.outcome() == Outcome::Solved)
        return scene;

    scene.fill(peersOf(step->cell) - (reason.fallback ? CellSet{reason.fallback->cell} : CellSet{}),
               Fill::Peer);
    for (const Cell cell : reason.tied)
        scene.cells[cell].tied = true;
    if (step->kind == Step::Kind::Place) {
        single(step->cell, step->isGuess ? Fill::Guess : Fill::Accent);
    } else {
        CellLook& look = single(step->cell, Fill::Danger);
        look.digit = step->digit;
        look.ink = Ink::Struck;
    }
    return scene;
}

Scene effortScene(const Moment& moment) {
    Scene scene = digitsScene(moment.search());
    const double top = std::log1p(static_cast<double>(std::ranges::max(moment.effort().items)));
    for (const Cell cell : allCells) {
        if (const StepCount effort = moment.effort()[cell]; effort > 0) {
            scene.cells[cell].heat = std::log1p(static_cast<double>(effort)) / top;
            scene.cells[cell].caption = SearchText::brief(effort);
        }
    }
    return scene;
}

} // namespace lowbit
