#include "ui/setter/setter_commands.h"

#include "core/board/shuffle.h"
#include "core/formats/list_writer.h"
#include "core/game/arranged.h"
#include "ui/setter/generate_dialog.h"
#include "ui/setter/pattern_dialog.h"

#include <QRandomGenerator>

namespace lowbit {
namespace {

Arrangement anyArrangement(const Board& board) {
    Random random(QRandomGenerator::global()->generate64());
    return randomArrangement(random, board);
}

} // namespace

SetterCommands::SetterCommands(Document& document, Opener& opener, Commands& commands,
                               Notifier& notifier, QWidget* window, QObject* parent)
    : QObject(parent), document_(&document), opener_(&opener), notifier_(&notifier),
      window_(window) {
    commands.on(CommandId::GenerateMany, [this] { askForMany(); });
    commands.on(CommandId::DesignByPattern, [this] { askForPattern(); });
    registerRearrangements(commands);
}

void SetterCommands::registerRearrangements(Commands& commands) {
    const auto rearrange = [&](CommandId id, const QString& undoText,
                               Arrangement (*make)(const Board&)) {
        commands.on(id, [=, this] {
            const Board& board = document_->clues().board();
            if (const Arrangement arrangement = make(board); arrangement.suits(board))
                document_->edit(arranged(document_->puzzle(), arrangement), undoText);
            else
                notifier_->inform(
                    tr("This board cannot be turned, because its boxes are not square."));
        });
    };
    rearrange(CommandId::TurnClockwise, tr("Turn"),
              [](const Board& board) { return Arrangement::quarterTurn(board.size()); });
    rearrange(CommandId::TurnAnticlockwise, tr("Turn"),
              [](const Board& board) { return Arrangement::quarterTurn(board.size()).inverse(); });
    rearrange(CommandId::MirrorLeftToRight, tr("Mirror"),
              [](const Board& board) { return Arrangement::leftToRight(board.size()); });
    rearrange(CommandId::MirrorTopToBottom, tr("Mirror"),
              [](const Board& board) { return Arrangement::topToBottom(board.size()); });
    rearrange(CommandId::RelabelDigits, tr("Relabel"), [](const Board& board) {
        return Arrangement{.digits = anyArrangement(board).digits};
    });
    rearrange(CommandId::Shuffle, tr("Shuffle"), anyArrangement);
}

void SetterCommands::askForMany() {
    auto* dialog = new GenerateDialog(window_, document_->clues().board(),
                                      document_->contents().isCollection());
    openDialog(dialog, [=, this, id = document_->id()] {
        if (!dialog->puzzles().empty())
            take(dialog->puzzles(), dialog->addsToCollection() && id == document_->id());
    });
}

void SetterCommands::take(const std::vector<Grid>& made, bool adds) {
    std::vector<Puzzle> puzzles;
    ListWriter writer(lineLayoutFor(made.front().board()));
    QByteArray text;
    for (const Grid& clues : made) {
        puzzles.push_back({{clues}});
        text += writer.next(puzzles.back());
    }
    if (adds) {
        document_->addAll(puzzles);
        emit added();
        return;
    }
    // Before the puzzles are opened, the user may be asked about unsaved work. If the user cancels
    // that question, the buttons of this message can still open the new puzzles.
    notifier_->inform(tr("The new puzzles are ready."),
                      {{tr("Open Them"), [=, this] { take(made, false); }},
                       {tr("Add Them"), [=, this] { take(made, true); }}});
    opener_->startCollection(text, tr("New puzzles"));
}

void SetterCommands::askForPattern() {
    const CluePattern present{document_->clues().filled(), Grid(document_->clues().board())};
    if (unfinished_ && unfinished_->fixed.board() != present.fixed.board())
        unfinished_.reset();
    auto* dialog =
        new PatternDialog(window_, std::exchange(unfinished_, std::nullopt).value_or(present));
    const auto keep = [=, this] {
        if (dialog->pattern() != present)
            unfinished_ = dialog->pattern();
    };
    openDialog(dialog, [=, this] { takeDesign({{dialog->puzzle()}}); }, keep);
}

void SetterCommands::takeDesign(const Puzzle& puzzle) {
    if (document_->contents().isCollection()) {
        document_->add(puzzle);
        emit added();
        return;
    }
    // Before the puzzle is opened, the user is asked about unsaved work. If the user cancels that
    // question, the button of this message can still open the designed puzzle.
    if (document_->isModified())
        notifier_->inform(tr("The designed puzzle is ready."),
                          {{tr("Open It"), [=, this] { takeDesign(puzzle); }}});
    opener_->startUnsaved(puzzle, tr("Designed puzzle"));
}

} // namespace lowbit
