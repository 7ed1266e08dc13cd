#include "ui/setter/pattern_design.h"

#include <QDeadlineTimer>
#include <QRandomGenerator>

namespace lowbit {

Scene PatternDesign::scene() const {
    Scene scene = Scene::of({pattern_.fixed});
    scene.awaitsInput = true;
    scene.fill(pattern_.cells, Fill::Accent);
    if (stage_ == Stage::Found)
        scene.overlay(puzzle_, Ink::Entry);
    else
        for (const Cell cell : pattern_.cells - pattern_.fixed.filled())
            scene.cells[cell].dashed = true;
    return scene;
}

void PatternDesign::paint(Cell cell, bool hasClue) {
    for (const Cell each : {cell, partnerOf(cell, symmetry_, pattern_.fixed.board().size())}) {
        if (hasClue)
            pattern_.include(each, pattern_.fixed[each]);
        else
            pattern_.exclude(each);
    }
    enter(Stage::Painting);
}

void PatternDesign::handle(Cell cell, Input input) {
    using Kind = Input::Kind;
    if (input.kind == Kind::Digit) {
        pattern_.include(cell, pattern_.fixed[cell] == input.digit ? std::nullopt
                                                                   : std::optional(input.digit));
        paint(cell, true);
    } else if (input.kind == Kind::Space) {
        paint(cell, !pattern_.cells.contains(cell));
    } else if (input.kind == Kind::Blank || input.kind == Kind::Delete ||
               input.kind == Kind::Backspace) {
        paint(cell, false);
    }
}

bool PatternDesign::keepFound(Cell cell) {
    if (stage_ != Stage::Found || !pattern_.cells.contains(cell))
        return false;
    pattern_.include(cell, pattern_.fixed[cell] ? std::nullopt : puzzle_[cell]);
    emit changed();
    return true;
}

void PatternDesign::clear() {
    pattern_ = {{}, Grid(pattern_.fixed.board())};
    enter(Stage::Painting);
}

void PatternDesign::search(std::chrono::seconds timeout) {
    enter(Stage::Searching);
    job_.start(
        [pattern = pattern_, deadline = QDeadlineTimer(timeout),
         seed = QRandomGenerator::global()->generate64()](const Cancelled& cancelled) {
            Random random(seed);
            const std::optional<Grid> puzzle =
                puzzleOn(pattern, random, [&] { return deadline.hasExpired() || cancelled(); });
            return std::pair(puzzle,
                             puzzle ? gradeOf(*puzzle, {.useNestedChains = false}) : std::nullopt);
        },
        [this](const auto& found) {
            const auto& [puzzle, grade] = found;
            grade_ = grade;
            puzzle_ = puzzle.value_or(Grid());
            enter(puzzle ? Stage::Found : Stage::NoneFound);
        });
}

void PatternDesign::enter(Stage stage) {
    stage_ = stage;
    job_.cancel();
    emit changed();
}

} // namespace lowbit
