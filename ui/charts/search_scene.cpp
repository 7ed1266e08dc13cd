#include "ui/charts/search_scene.h"

#include "core/search/reason.h"
#include "core/wording/search_text.h"
#include "ui/playback/frame.h"

#include <algorithm>

namespace lowbit {
namespace {

CellLook& outline(Scene& scene, Cell cell, Fill fill) {
    scene.cells[cell].fill = fill;
    scene.cells[cell].outlined = true;
    return scene.cells[cell];
}

/// Crosses out the candidates that the node has already tried. A node is one choice of the search,
/// such as a cell and the digits to try in it (see core/search/node.h).
void markTried(Scene& scene, const Node& node) {
    for (std::size_t turn = 0; turn < node.tried(); ++turn)
        scene.cells[node.candidate(turn).cell].struck.insert(node.candidate(turn).digit);
}

/// Highlights the cells that the search works on in its next step. If `withNext` is true, the
/// candidate to be tried next is highlighted too.
void markPending(Scene& scene, const Search& search, bool withNext) {
    const Node& node = search.pending();
    const std::optional<Unit> unit = node.unit();
    scene.fill(unit ? scene.board.cellsOf(*unit) : scene.board.peersOf(node.cell()), Fill::Peer);
    for (const Cell cell : tiesOf(search))
        scene.cells[cell].dashed = true;
    if (!unit)
        outline(scene, node.cell(), Fill::Danger);
    for (std::size_t turn = 0; turn < node.count(); ++turn)
        outline(scene, node.candidate(turn).cell,
                node.isExhausted() ? Fill::Danger
                : node.isGuess()   ? Fill::Guess
                                   : Fill::Accent);
    markTried(scene, node);
    if (withNext && !node.isExhausted())
        scene.cells[node.candidate(node.tried()).cell].stressed.insert(
            node.candidate(node.tried()).digit);
}

/// Highlights the cells for which no candidate is left to try, the guess that the search will
/// backtrack to, and the filled cells that cause a dead end.
void markFailure(Scene& scene, const Search& search) {
    markPending(scene, search, false);
    if (const std::optional<BacktrackTarget> fallback = backtrackTargetOf(search))
        outline(scene, fallback->guessedCell, Fill::Guess);
    if (search.atDeadEnd() && !isDeadEndByArcs(search) && search.grid().clashes().empty())
        scene.fill(blockersOf(search).cells, Fill::Danger);
}

} // namespace

Scene digitsScene(const Search& search) {
    Scene scene = Scene::of({.clues = search.grid(), .excluded = excludedIn(search)});
    int guesses = 0;
    for (const Node& node : search.path()) {
        CellLook& look = scene.cells[node.last().cell];
        look.ink = node.isGuess() ? Ink::Guess : Ink::Entry;
        look.guessNumber = node.isGuess() ? ++guesses : 0;
    }
    return scene;
}

Scene lineScene(const Moment& moment, Line line) {
    const Search& search = moment.search();
    Scene scene = digitsScene(search);
    for (const Cell cell : search.grid().blanks())
        scene.cells[cell].candidates = search.masks().candidates(cell);
    const std::optional<Step> step = moment.lastStep();
    if (step && (line.phase == Phase::Place || line.phase == Phase::Recurse)) {
        scene.fill(scene.board.peersOf(step->cell), Fill::Peer);
        outline(scene, step->cell, step->isGuess ? Fill::Guess : Fill::Accent);
    } else if (step && (line.phase == Phase::Undo || line.phase == Phase::Drop)) {
        scene.fill(scene.board.peersOf(step->cell), Fill::Peer);
        outline(scene, step->cell, Fill::Danger);
        markTried(scene, search.pending());
    } else if (line.phase == Phase::Fail) {
        markFailure(scene, search);
    } else if (line.phase != Phase::Start && !search.atSolution()) {
        markPending(scene, search, line.phase == Phase::Lowbit);
    }
    return scene;
}

void markRemoved(Scene& scene, const Propagation& propagation, std::size_t done) {
    for (const Propagation::Revision& revision : std::span(propagation.revisions).first(done))
        scene.cells[revision.arc.cell].struck |= revision.before - revision.after;
}

Scene revisionScene(const Search& search, const Propagation& propagation, std::size_t done) {
    Scene scene = digitsScene(search);
    for (const Cell cell : search.grid().blanks())
        scene.cells[cell].candidates = propagation.start[cell];
    markRemoved(scene, propagation, done);
    if (done > 0) {
        const Propagation::Revision& latest = propagation.revisions[done - 1];
        outline(scene, latest.arc.peer, Fill::Accent).stressed = {latest.digit};
        outline(scene, latest.arc.cell, latest.after.empty() ? Fill::Danger : Fill::Guess);
    }
    return scene;
}

void markDoomed(Scene& scene, const Search& search) {
    for (const Cell cell :
         search.outcome() == Outcome::ClashingClues ? CellSet{} : cellsWithoutCandidates(search)) {
        scene.cells[cell].fill = Fill::Danger;
        scene.cells[cell].deadEnd = true;
    }
}

void markFinding(Scene& scene, const Finding& finding) {
    if (!finding.other && !finding.isIllegal())
        return;
    for (const Cell cell : scene.board.cells()) {
        CellLook& look = scene.cells[cell];
        look.fill = Fill::None;
        look.outlined = false;
    }
    if (const std::optional<Candidate> other = finding.other) {
        CellLook& look =
            outline(scene, other->cell, finding.isIllegal() ? Fill::Guess : Fill::Success);
        look.stressed = {other->digit};
    }
    if (!finding.cell || finding.kind == Finding::Kind::Unfinished)
        return;
    CellLook& look = outline(scene, *finding.cell, Fill::Danger);
    if (finding.kind == Finding::Kind::Clash) {
        look.digit = finding.digit;
        look.ink = Ink::Proposed;
        look.wrong = true;
    }
}

void markBlamed(Scene& scene, CellSet cells) {
    if (cells.empty())
        return;
    for (const Cell cell : scene.board.cells()) {
        CellLook& look = scene.cells[cell];
        look.outlined = cells.contains(cell);
        look.dashed = false;
        look.fill = look.outlined ? Fill::Danger : Fill::None;
    }
}

std::vector<StepCount> effortLevels(const Moment& moment) {
    std::vector<StepCount> levels = moment.placementsPerCell().items();
    std::erase(levels, 0);
    std::ranges::sort(levels);
    levels.erase(std::unique(levels.begin(), levels.end()), levels.end());
    return levels;
}

Scene effortScene(const Moment& moment) {
    const PerCell<StepCount> placements = moment.placementsPerCell();
    constexpr double faintest = 0.01; // A heat of 0 would look like a cell with no placement.
    Scene scene = digitsScene(moment.search());
    const std::vector<StepCount> levels = effortLevels(moment);
    for (const Cell cell : scene.board.cells()) {
        if (const StepCount effort = placements[cell]; effort > 0) {
            const auto rank =
                static_cast<double>(std::ranges::lower_bound(levels, effort) - levels.begin());
            scene.cells[cell].heat =
                std::max(faintest, rank / std::max(1.0, static_cast<double>(levels.size()) - 1));
            scene.cells[cell].caption = SearchText::brief(effort);
        }
    }
    return scene;
}

} // namespace lowbit
