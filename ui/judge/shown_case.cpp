#include "ui/judge/shown_case.h"

#include "core/program/sample_puzzles.h"

namespace lowbit {
namespace {

/// Shows the failing puzzle with the program's answer, and marks the faulty cells.
Scene sceneOf(const Fault& fault) {
    const Grid& puzzle = fault.puzzles.back();
    const Grid shown = fault.answer.value_or(puzzle);
    const CellSet faulty = fault.faultyCells();
    // Marks on more than a third of the cells would hide the faulty cells.
    const bool marksBlanks =
        std::cmp_less_equal(3 * puzzle.blanks().size(), puzzle.board().cellCount());
    Scene scene{puzzle.board()};
    for (const Cell cell : scene.board.cells()) {
        CellLook& look = scene.cells[cell];
        look.digit = shown[cell];
        look.ink = puzzle[cell] == shown[cell] ? Ink::Clue : Ink::Entry;
        look.wrong = look.outlined = faulty.contains(cell);
        look.fill = look.wrong                     ? Fill::Danger
                    : marksBlanks && !puzzle[cell] ? Fill::Accent
                                                   : Fill::None;
    }
    scene.fill(shown.clashes() - faulty, Fill::Guess);
    return scene;
}

} // namespace

ShownCase::ShownCase(const SolverSession& session, QObject* parent)
    : QObject(parent), session_(&session) {
    connect(session_, &SolverSession::changed, this, &ShownCase::followReport);
}

void ShownCase::followReport() {
    const Solver* solver = session_->current();
    const std::shared_ptr<const Report> report = solver != nullptr ? solver->report : nullptr;
    if (std::exchange(report_, report) != report)
        selectFailure(0);
    else
        emit changed();
}

void ShownCase::setOwnPuzzle(const Givens& puzzle) {
    own_ = puzzle;
    emit changed();
}

void ShownCase::selectTimedPuzzle(const std::optional<Grid>& puzzle) {
    if (std::exchange(timed_, puzzle) != puzzle)
        emit changed();
}

void ShownCase::selectFailure(std::size_t index) {
    failure_ = index;
    selectPuzzle(SIZE_MAX);
}

void ShownCase::selectPuzzle(std::size_t index) {
    puzzle_ = index;
    timed_.reset();
    emit changed();
}

const Report::Failure* ShownCase::failure() const {
    return report_ && failure_ < report_->failures.size() ? &report_->failures[failure_] : nullptr;
}

std::size_t ShownCase::puzzleIndex() const {
    return failure() != nullptr ? std::min(puzzle_, failure()->fault.puzzles.size() - 1) : 0;
}

std::vector<Grid> ShownCase::puzzles() const {
    if (timed_)
        return {*timed_};
    if (const Report::Failure* shown = failure()) {
        std::vector<Grid> puzzles = shown->fault.puzzles;
        puzzles.resize(puzzleIndex() + 1);
        return puzzles;
    }
    const Solver* solver = session_->current();
    if (solver == nullptr)
        return {own_.clues};
    // A program's board is known only after the program has been compiled and tried.
    const std::optional<Program>& program = solver->program;
    const bool ownIsUsable = !own_.isSukaku() && !own_.clues.isEmpty() &&
                             (!program || program->takes(own_.clues.board()));
    return {ownIsUsable ? own_.clues : smallTestPuzzle(program ? program->board() : Board())};
}

Scene ShownCase::scene() const {
    const Report::Failure* shown = failureOnBoard();
    return shown != nullptr && puzzleIndex() + 1 == shown->fault.puzzles.size()
               ? sceneOf(shown->fault)
               : Scene::of({.clues = puzzles().back()});
}

} // namespace lowbit
