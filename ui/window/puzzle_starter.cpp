#include "ui/window/puzzle_starter.h"

#include "core/game/other_board.h"
#include "ui/edit/board_dialog.h"
#include "ui/files/examples.h"

namespace lowbit {

PuzzleStarter::PuzzleStarter(Document& document, Opener& opener, PlayMode& play,
                             ModeController& modes, Commands& commands, Notifier& notifier,
                             QWidget* window, QObject* parent)
    : QObject(parent), document_(&document), opener_(&opener), play_(&play), modes_(&modes),
      commands_(&commands), notifier_(&notifier), maker_(notifier, window, this) {
    commands.on(CommandId::GeneratePuzzle, [this] { maker_.ask(document_->clues().board()); });
    commands.on(CommandId::NewBoard, [this, window] {
        auto* dialog = new BoardDialog(window, document_->clues());
        openDialog(dialog, [this, dialog] { startOn(dialog->board(), dialog->keepsClues()); });
    });
    commands.on(CommandId::PractiseTechnique, [this] { maker_.askWhatToPractise(); });
    addExamples();

    connect(&maker_, &PuzzleMaker::made, this, [this](const Grid& puzzle, const QString& name) {
        opener_->start({{puzzle}}, name, [this] { modes_->request(chooses(ModeId::Play)); });
    });
    connect(&maker_, &PuzzleMaker::practiceMade, this, &PuzzleStarter::practise);
    connect(play_, &PlayMode::practiceWanted, &maker_, &PuzzleMaker::makePractice);
}

void PuzzleStarter::startOn(const Board& board, bool keepsClues) {
    const auto edit = [this, isJigsaw = board.rules() == Rules::Jigsaw] {
        modes_->request(chooses(ModeId::Edit));
        if (QAction* draw = commands_->action(CommandId::DrawRegions);
            isJigsaw && !draw->isChecked())
            draw->trigger();
    };
    // An empty puzzle in a collection has just been added, and waits for its board.
    const Puzzle& present = document_->puzzle();
    if (keepsClues || (document_->contents().isCollection() && present == present.cleared())) {
        document_->edit(onBoard(present, board), tr("Change Board"));
        edit();
    } else {
        opener_->start({{Grid(board)}}, {}, edit);
    }
}

void PuzzleStarter::addExamples() {
    for (const Example& example : Example::all()) {
        const QString name = tr("%1 (%2)").arg(example.lesson, example.name);
        commands_->add(CommandId::Examples, name, [=, this] { openExample(example.clues, name); });
    }
}

void PuzzleStarter::openExample(const Grid& clues, const QString& name) {
    const bool wasWatching = modes_->active() == ModeId::Watch;
    opener_->start({{clues}}, name, [this, wasWatching] {
        if (wasWatching)
            modes_->request(chooses(ModeId::Watch));
        else
            notifier_->inform(tr("Press F5 to watch the solver work on this puzzle."),
                              {{tr("Watch"), [this] { watch(); }}});
    });
}

void PuzzleStarter::practise(const Practice& practice, const QString& name) {
    const auto begin = [=, this] {
        modes_->request(chooses(ModeId::Play), [=, this] { play_->practise(practice); });
    };
    if (!play_->isPractising()) {
        opener_->start({practice.start}, name, begin);
        return;
    }
    // The board holds the previous practice exercise. The user's moves there are not worth saving,
    // so the document is replaced without a question about unsaved work.
    document_->replace(Contents::of({practice.start}, name), tr("New"));
    begin();
}

} // namespace lowbit
