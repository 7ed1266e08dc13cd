#include "ui/course/lesson_scene.h"

#include "ui/charts/search_scene.h"

namespace lowbit {
namespace {

void highlight(Scene& scene, Cell cell, Fill fill) {
    scene.cells[cell].fill = fill;
    scene.cells[cell].outlined = true;
}

Scene brokenScene(const Grid& puzzle, const BrokenSearch::Event& event) {
    Position position{puzzle};
    for (const Cell cell : puzzle.blanks())
        position.entries.set(cell, event.grid[cell]);
    Scene scene = Scene::of(position);
    if (event.phase != Phase::Start)
        highlight(scene, event.cell, event.phase == Phase::Place ? Fill::Accent : Fill::Danger);
    return scene;
}

Scene stepScene(const LessonPlayer& player) {
    const Moment& moment = player.frame().moment;
    const Search& search = moment.search();
    Scene scene = digitsScene(search);
    for (const Cell cell : player.page().showsCandidates ? search.grid().blanks() : CellSet{})
        scene.cells[cell].candidates = search.candidates(cell);
    if (const std::optional<Step> step = moment.lastStep())
        highlight(scene, step->cell,
                  step->kind == Step::Kind::Undo ? Fill::None
                  : step->isGuess                ? Fill::Guess
                                                 : Fill::Accent);
    const Node& node = search.pending();
    for (std::size_t turn = 0; player.page().showsCandidates && turn < node.tried(); ++turn)
        scene.cells[node.candidate(turn).cell].struck.insert(node.candidate(turn).digit);
    if (search.atDeadEnd() && !node.unit() && player.openQuestion() == nullptr) {
        highlight(scene, node.cell(), Fill::Danger);
        scene.cells[node.cell()].deadEnd = true;
    }
    return scene;
}

Scene frameScene(const LessonPlayer& player) {
    const PageFrame& frame = player.frame();
    const Search& search = frame.moment.search();
    if (frame.broken)
        return brokenScene(player.page().puzzle, *frame.broken);
    if (player.page().view == LessonPage::View::Queue)
        return revisionScene(search, Propagation::of(search), frame.substep);
    if (!player.page().showsCode() || player.openQuestion() != nullptr)
        return stepScene(player);
    Scene scene = lineScene(frame.moment, frame.line);
    for (const Cell cell : scene.board.cells())
        scene.cells[cell].dashed = false; // No lesson explains this mark.
    return scene;
}

} // namespace

Scene lessonScene(const LessonPlayer& player) {
    Scene scene = frameScene(player);
    if (const std::optional<Cell> marked = player.page().marked;
        marked && player.frameIndex() == 0) {
        scene.fill(scene.board.peersOf(*marked), Fill::Peer);
        highlight(scene, *marked, Fill::Accent);
    }
    const auto& answer = player.lastAnswer();
    if (const Cell* cell =
            answer && player.frameIndex() == 0 ? std::get_if<Cell>(&*answer) : nullptr)
        highlight(scene, *cell, player.openQuestion() == nullptr ? Fill::Success : Fill::Danger);
    scene.awaitsInput =
        player.openQuestion() != nullptr && player.openQuestion()->form() == Question::Form::Cell;
    scene.hidesCursor = !scene.awaitsInput;
    // While the person chooses a cell, only the cursor has a frame.
    if (scene.awaitsInput)
        for (const Cell cell : scene.board.cells())
            scene.cells[cell].outlined = false;
    return scene;
}

} // namespace lowbit
