#include "ui/window/workbench.h"

#include "ui/files/examples.h"
#include "ui/files/recovery_menu.h"
#include "ui/help/manual_window.h"
#include "ui/print/picture.h"
#include "ui/window/central_widget.h"
#include "ui/window/menu_bar.h"
#include "ui/window/status_line.h"
#include "ui/window/tool_bar.h"

#include <QMainWindow>

namespace lowbit {

Workbench::Workbench(QMainWindow& window)
    : QObject(&window), window_(&window),
      generate_(makeAction(this, tr("Ne&w Puzzle…"), Qt::CTRL | Qt::SHIFT | Qt::Key_G,
                           [this] { maker_.ask(); })),
      lesson_(makeAction(this, tr("Watch a &First Lesson"), {},
                         [this] {
                             const Example first = Example::all().front();
                             opener_.start({{first.clues}}, first.lesson, [this] { watch(); });
                         })),
      sequels_{makeAction(this, tr("Play with &Hints"), {}, [this] { modes_.choose(play_); }),
               play_.typingAction(),
               makeAction(this, tr("Watch the So&lver"), {}, [this] { watch(); })} {
    auto* central = new CentralWidget(board_, collection_, {&edit_, &play_, &search_},
                                      {&notifier_, &lastGameOffer_, &recoveryOffers_});
    // Queued, so that the list has the new file's columns by then.
    connect(&document_, &Document::sourceChanged, central, &CentralWidget::fitSidebar,
            Qt::QueuedConnection);
    auto* status = new StatusLine(document_, diagnoser_, saver_);
    const WindowActions actions = makeActions(*status);
    window.setCentralWidget(central);
    window.setMenuBar(new MenuBar(actions, window));
    window.addToolBar(new ToolBar(actions));
    window.setStatusBar(status);
    board_->setFocus();

    collection_->offerInContextMenu(actions.print);
    collection_->offerInContextMenu(actions.copy);
    connectModes();
    connectArrivals();
    connect(&document_, &Document::aboutToBeReplaced, this, &Workbench::rememberGame);
    // After a crash, the last game would be an older copy of the work that is on offer.
    connect(&recoveryOffers_, &Notifier::changed, this, [this] {
        if (recoveryOffers_.message())
            lastGameOffer_.clear();
    });
    connect(&saver_, &Saver::saved, &notifier_, &Notifier::clear);
    connect(&journal_, &Journal::failed, this,
            [this](const QString& message) { notifier_.warn(message); });
}

WindowActions Workbench::makeActions(const StatusLine& status) {
    const auto choices = [this] {
        return PrintDialog::Choices{collection_->table().selection(), collection_->listed()};
    };
    QAction* pdf = makeAction(this, tr("P&DF…"), {}, [=, this] { printing_.exportPdf(choices()); });
    QAction* booklet = makeAction(this, tr("Print a &Booklet…"), {}, [this] {
        printing_.print({.listed = collection_->listed(), .isBooklet = true});
    });
    QAction* practice =
        makeAction(this, tr("Pr&actise a Technique…"), Qt::CTRL | Qt::SHIFT | Qt::Key_T,
                   [this] { maker_.askWhatToPractise(); });
    const auto about = [this] {
        notifier_.inform(tr("Lowbit %1, a Sudoku workbench, running on Qt %2.")
                             .arg(QCoreApplication::applicationVersion(), qVersion()));
    };
    return {
        .commonFile = {files_.newAction(), files_.openAction(), files_.saveAction()},
        .file = files_.menuActions(photos_.openAction(),
                                   (new RecoveryMenu(recovery_, window_))->menuAction()),
        .exports = QList{pdf} +
                   Picture::exportActions(exporter_, [this] { return boardModel_.scene(); }) +
                   search_.exportActions(),
        .print = makeAction(this, tr("&Print…"), QKeySequence::Print,
                            [=, this] { printing_.print(choices()); }),
        .undoAndRedo = makeUndoActions(),
        .copy = boardCopy_.copyAction(),
        .copyAs = boardCopy_.copyAsActions(),
        .paste = files_.pasteAction(),
        .edit = play_.editActions() + edit_.actions() + QList{setter_.rearrangeMenu},
        .solve = edit_.solveAction(),
        .puzzle =
            QList{lesson_, generate_, setter_.designByPattern, practice, makeSeparator(this)} +
            sequels_ + QList{makeSeparator(this)} + edit_.puzzleActions() +
            QList{status.techniqueAction()},
        .examples = files_.examplesMenu()->menuAction(),
        .play = play_.actions(),
        .search = search_.actions() + QList{makeSeparator(this), solverCheck_.menuAction()},
        .collection =
            QList{setter_.generateMany, booklet, makeSeparator(this)} + collection_->menuActions(),
        .modes = modes_.actions(),
        .view = search_.viewActions() + QList{collection_->showAction()},
        .about = makeAction(this, tr("&About Lowbit"), {}, about),
    };
}

QList<QAction*> Workbench::makeUndoActions() {
    const QUndoStack& stack = document_.undoStack();
    QAction* undo = labelled(stack.createUndoAction(this, tr("&Undo")), tr("Undo"));
    QAction* redo = labelled(stack.createRedoAction(this, tr("&Redo")), tr("Redo"));
    giveUndoKeys(*undo, *redo);
    return {undo, redo};
}

void Workbench::connectModes() {
    connect(&modes_, &ModeController::modeChanged, &notifier_, &Notifier::clearNotice);
    connect(&search_, &SearchMode::stopped, this, [this] {
        edit_.showClues();
        edit_.stopCounting();
        play_.tidyBoard();
        modes_.goHome();
    });
    connect(collection_, &CollectionPanel::listChanged, this,
            [this] { search_.setListed(collection_->listed()); });
    connect(&edit_, &EditMode::solutionRequested, this, [this] {
        unlessItSpoils(tr("The solution would give your game away."),
                       [this] { edit_.showSolution(); });
    });
    connect(&modes_, &ModeController::searchRequested, this, [this] {
        unlessItSpoils(tr("The search would give digits of your game away."),
                       [this] { modes_.choose(search_); });
    });
    connect(&play_, &PlayMode::practiceWanted, &maker_, &PuzzleMaker::makePractice);
    connect(&maker_, &PuzzleMaker::practiceMade, this, &Workbench::practise);
    connect(&play_, &PlayMode::noticed, &notifier_, &Notifier::informBriefly);
    connect(&play_, &PlayMode::searchWanted, this, &Workbench::watch);
    connect(&play_, &PlayMode::manualWanted, this, [this](Technique technique) {
        ManualWindow::showPage(window_, "techniques", QString::fromUtf8(rowOf(technique).anchor));
    });
}

void Workbench::connectArrivals() {
    const auto start = [this] {
        notifier_.clear();
        wasWatching_ = search_.isActive();
        modes_.startOnPuzzle();
    };
    connect(&opener_, &Opener::arrived, this, start);

    connect(&recovery_, &Recovery::restored, this, start);
    connect(collection_, &CollectionPanel::added, this, start);
    connect(&setter_, &SetterActions::added, this, start);
    connect(&setter_, &SetterActions::added, collection_, &CollectionPanel::revealCurrent);
    connect(&maker_, &PuzzleMaker::made, this, [this](const Grid& puzzle, const QString& name) {
        opener_.start({{puzzle}}, name, [this] { modes_.choose(play_); });
    });
    connect(&files_, &FileActions::exampleOpened, this, [this] {
        if (wasWatching_) {
            modes_.choose(search_);
            return;
        }
        notifier_.inform(
            tr("Watch the search with F5. Its Compare tab sets the strategies against each other."),
            {{tr("Watch"), [this] { watch(); }}});
    });
}

void Workbench::confirmClose(const Continuation& proceed) {
    exporter_.confirmQuit([=, this] {
        saver_.confirmDiscard([=, this] {
            search_.endPresentation(); // Or the window would remember the full screen.
            rememberGame();
            journal_.release();
            proceed();
        });
    });
}

void Workbench::rememberGame() const {
    if (!play_.isPractising())
        lastGame_.remember();
}

void Workbench::unlessItSpoils(const QString& warning, const Continuation& show) {
    if ((modes_.isPlaying() || document_.puzzle().isInProgress()) &&
        !isFinished(document_.position()))
        notifier_.inform(warning, {{tr("Sh&ow It"), show}});
    else
        show();
}

void Workbench::practise(const Practice& practice, const QString& name) {
    const auto begin = [=, this] {
        modes_.choose(play_);
        play_.practise(practice);
    };
    if (!play_.isPractising()) {
        opener_.start({practice.start}, name, begin);
        return;
    }
    // One try at a position is no work to ask about.
    document_.replace(Contents::of({practice.start}, name), tr("New"));
    begin();
}

void Workbench::watch() {
    modes_.choose(search_);
    search_.play();
}

std::optional<Grade> Workbench::knownGrade(RecordIndex index) const {
    return index == document_.contents().current ? diagnoser_.findings().grade
                                                 : checker_.factsOf(index).grade;
}

} // namespace lowbit
