#include "ui/window/solver_check.h"

#include "ui/help/manual_window.h"
#include "ui/judge/judge_window.h"

namespace lowbit {
namespace {

JudgeRunner::SuiteSource suiteOf(const Contents& contents,
                                 const std::vector<RecordIndex>& records) {
    return [=](const Cancelled&) -> std::variant<Suite, QString> {
        const auto isSukaku = [&](RecordIndex record) {
            return contents.holds(record) && contents.isSukaku(record);
        };
        if (std::ranges::any_of(records, isSukaku))
            return SolverCheck::tr(
                "A program is given only the clues, so it cannot be judged on a Sukaku.");
        Suite suite;
        for (const RecordIndex record : records)
            if (suite.puzzles.size() <= Suite::mostPuzzles && contents.holds(record) &&
                contents.isReadable(record))
                suite.puzzles.push_back(contents.record(record).puzzle.position.clues);
        return suite;
    };
}

} // namespace

SolverCheck::SolverCheck(const Document& document, const CollectionPanel& collection,
                         Opener& opener, WatchMode& watch, ModeController& modes,
                         Commands& commands, QWidget* window, QObject* parent)
    : QObject(parent), document_(&document), collection_(&collection), opener_(&opener),
      watch_(&watch), modes_(&modes), window_(window) {
    commands.on(CommandId::JudgeProgram, [this] { showJudge(); });
    connect(watch_, &WatchMode::logOpened, this, &SolverCheck::showReplay);
}

void SolverCheck::showReplay(const Replay& replay) {
    modes_->request(needs(ModeId::Watch), [this, replay] { watch_->replay(replay); });
}

void SolverCheck::showJudge() {
    if (judge_ == nullptr) {
        judge_ = new JudgeWindow(
            [this] {
                const Contents& contents = document_->contents();
                return suiteOf(contents, contents.isCollection() ? collection_->listed()
                                                                 : std::vector{contents.current});
            },
            window_);
        connect(judge_, &JudgeWindow::puzzleWanted, this,
                [this](const Grid& puzzle) { putOnBoard(puzzle, {}); });
        connect(judge_, &JudgeWindow::replayWanted, this, [this](const Replay& replay) {
            putOnBoard(replay.clues, [this, replay] { showReplay(replay); });
        });
        connect(judge_, &JudgeWindow::manualWanted, this,
                [this] { ManualWindow::showPage(window_, "solver"); });
    }
    judge_->show();
    judge_->activateWindow();
}

/// Puts the puzzle on the board, and then calls `then`. It also hides the JudgeWindow, which would
/// cover the board.
void SolverCheck::putOnBoard(const Grid& puzzle, const Continuation& then) {
    judge_->hide();
    window_->activateWindow();
    opener_->start({{puzzle}}, tr("From the judge"), then);
}

} // namespace lowbit
