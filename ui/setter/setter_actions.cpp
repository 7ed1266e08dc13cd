#include "ui/setter/setter_actions.h"

#include "core/board/shuffle.h"
#include "core/game/arranged.h"
#include "ui/setter/generate_dialog.h"
#include "ui/setter/pattern_dialog.h"

#include <QRandomGenerator>

namespace lowbit {
namespace {

Arrangement anyArrangement() {
    Random random(QRandomGenerator::global()->generate64());
    return randomArrangement(random);
}

} // namespace

SetterActions::SetterActions(Document& document, Opener& opener, Notifier& notifier,
                             QWidget* window, QObject* parent)
    : QObject(parent), document_(&document), opener_(&opener), notifier_(&notifier),
      window_(window) {
    generateMany = makeAction(this, tr("&Generate Many…"), Qt::CTRL | Qt::SHIFT | Qt::Key_M,
                              [this] { askForMany(); });
    designByPattern = makeAction(this, tr("&Design by Pattern…"), Qt::CTRL | Qt::SHIFT | Qt::Key_D,
                                 [this] { askForPattern(); });
    rearrangeMenu = makeSubmenu(
        window, tr("Rearran&ge"),
        {rearranging(tr("&Turn Clockwise"), tr("Turn"), Qt::CTRL | Qt::Key_BracketRight,
                     Arrangement::quarterTurn),
         rearranging(tr("Turn &Anticlockwise"), tr("Turn"), Qt::CTRL | Qt::Key_BracketLeft,
                     [] { return Arrangement::quarterTurn().inverse(); }),
         rearranging(tr("Mirror &Left to Right"), tr("Mirror"), {}, Arrangement::leftToRight),
         rearranging(tr("Mirror Top to &Bottom"), tr("Mirror"), {}, Arrangement::topToBottom),
         rearranging(tr("&Relabel the Digits"), tr("Relabel"), {},
                     [] { return Arrangement{.digits = anyArrangement().digits}; }),
         rearranging(tr("&Shuffle"), tr("Shuffle"), Qt::CTRL | Qt::Key_Backslash, anyArrangement)});
}

QAction* SetterActions::rearranging(const QString& text, const QString& what, const Keys& keys,
                                    const std::function<Arrangement()>& arrangement) {
    return makeAction(this, text, keys, [=, this] {
        document_->edit(arranged(document_->puzzle(), arrangement()), what);
    });
}

void SetterActions::askForMany() {
    auto* dialog = new GenerateDialog(window_, document_->contents().isCollection());
    openDialog(dialog, [=, this, id = document_->id()] {
        if (!dialog->puzzles().empty())
            take(dialog->puzzles(), dialog->addsToCollection() && id == document_->id());
    });
}

void SetterActions::take(const std::vector<Grid>& made, bool adds) {
    std::vector<Puzzle> puzzles;
    QByteArray text;
    for (const Grid& clues : made) {
        puzzles.push_back({{clues}});
        text.append(clues.toLine()).append('\n');
    }
    if (adds) {
        document_->addAll(puzzles);
        emit added();
        return;
    }
    // The offer stays if the person cancels the question about their unsaved work.
    notifier_->inform(tr("The new puzzles are ready."),
                      {{tr("Open Them"), [=, this] { take(made, false); }},
                       {tr("Add Them"), [=, this] { take(made, true); }}});
    opener_->startCollection(text, tr("New puzzles"));
}

void SetterActions::askForPattern() {
    auto* dialog =
        new PatternDialog(window_, std::exchange(unfinished_, std::nullopt)
                                       .value_or(CluePattern{document_->clues().filled()}));
    const auto keep = [=, this] {
        if (dialog->pattern() != CluePattern{document_->clues().filled()})
            unfinished_ = dialog->pattern();
    };
    openDialog(dialog, [=, this] { takeDesign({{dialog->puzzle()}}); }, keep);
}

void SetterActions::takeDesign(const Puzzle& puzzle) {
    if (document_->contents().isCollection()) {
        document_->add(puzzle);
        emit added();
        return;
    }
    // The offer stays if the person cancels the question about their unsaved work.
    if (document_->isModified())
        notifier_->inform(tr("The designed puzzle is ready."),
                          {{tr("Open It"), [=, this] { takeDesign(puzzle); }}});
    opener_->startUnsaved(puzzle, tr("Designed puzzle"));
}

} // namespace lowbit
