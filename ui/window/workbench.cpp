#include "ui/window/workbench.h"

#include "ui/files/examples.h"
#include "ui/help/manual_window.h"
#include "ui/mend/mend_window.h"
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
               makeAction(this, tr("Watch the So&lver"), {}, [this] { watch(); })} {
    auto* central = new CentralWidget(board_, collection_, {&edit_, &play_, &search_},
                                      {&notifier_, &recoveryOffers_});
    // Queued, so that the list has the new file's columns by then.
    connect(&document_, &Document::sourceChanged, central, &CentralWidget::fitSidebar,
            Qt::QueuedConnection);
    const WindowActions actions = makeActions();
    window.setCentralWidget(central);
    window.setMenuBar(new MenuBar(actions, window));
    window.addToolBar(new ToolBar(actions));
    window.setStatusBar(new StatusLine(document_, diagnoser_, saver_));
    board_->setFocus();

    connectModes();
    connectArrivals();
    connect(&saver_, &Saver::saved, &notifier_, &Notifier::clear);
    connect(&journal_, &Journal::failed, this,
            [this](const QString& message) { notifier_.warn(message); });
}

WindowActions Workbench::makeActions() {
    const auto choices = [this] {
        return PrintDialog::Choices{collection_->table().selection(), collection_->listed()};
    };
    QAction* pdf = makeAction(this, tr("P&DF…"), {}, [=, this] { printing_.exportPdf(choices()); });
    const auto about = [this] {
        notifier_.inform(tr("Lowbit %1, a Sudoku workbench, running on Qt %2.")
                             .arg(QCoreApplication::applicationVersion(), qVersion()));
    };
    return {
        .commonFile = {files_.newAction(), files_.openAction(), files_.saveAction()},
        .file = files_.menuActions(),
        .exports = QList{pdf} +
                   Picture::exportActions(exporter_, [this] { return boardModel_.scene(); }) +
                   search_.exportActions(),
        .print = makeAction(this, tr("&Print…"), QKeySequence::Print,
                            [=, this] { printing_.print(choices()); }),
        .undoAndRedo = makeUndoActions(),
        .copy = boardCopy_.copyAction(),
        .copyAs = boardCopy_.copyAsActions(),
        .paste = files_.pasteAction(),
        .edit = edit_.actions(),
        .solve = edit_.solveAction(),
        .puzzle = QList{lesson_, generate_, makeSeparator(this)} + sequels_ + edit_.puzzleActions(),
        .examples = files_.examplesMenu()->menuAction(),
        .play = play_.actions(),
        .search = search_.actions() + QList{makeSeparator(this), solverCheck_.menuAction()},
        .collection = collection_->menuActions(),
        .modes = modes_.actions(),
        .view = search_.viewActions() + QList{makeSeparator(this), collection_->showAction()},
        .about = makeAction(this, tr("&About Lowbit"), {}, about),
    };
}

QList<QAction*> Workbench::makeUndoActions() {
    const QUndoStack& stack = document_.undoStack();
    QAction* undo = labelled(stack.createUndoAction(this, tr("&Undo")), tr("Undo"));
    QAction* redo = labelled(stack.createRedoAction(this, tr("&Redo")), tr("Redo"));
    undo->setShortcuts(QKeySequence::Undo);
    redo->setShortcuts(
        Keys{Qt::CTRL | Qt::SHIFT | Qt::Key_Z, Qt::CTRL | Qt::Key_Y, QKeySequence::Redo}
            .sequences());
    return {undo, redo};
}

void Workbench::connectModes() {
    connect(&modes_, &ModeController::modeChanged, &notifier_, &Notifier::clearNotice);
    connect(&search_, &SearchMode::stopped, this, [this] {
        edit_.showClues();
        play_.dismissAdvice();
        modes_.goHome();
    });
    connect(collection_, &CollectionPanel::listChanged, this,
            [this] { search_.setListed(collection_->listed()); });
    connect(&play_, &PlayMode::searchWanted, this, &Workbench::watch);
    connect(&play_, &PlayMode::manualWanted, this, [this](Technique technique) {
        ManualWindow::showPage(window_, "techniques", QString::fromUtf8(keywordOf(technique)));
    });
}

void Workbench::connectArrivals() {
    const auto start = [this] {
        notifier_.clear();
        wasWatching_ = search_.isActive();
        modes_.startOnPuzzle();
    };
    connect(&opener_, &Opener::arrived, this, start);
    connect(&opener_, &Opener::mendingWanted, this, &Workbench::mend);
    connect(&recovery_, &Recovery::restored, this, start);
    connect(collection_, &CollectionPanel::added, this, start);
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
            journal_.release();
            proceed();
        });
    });
}

void Workbench::mend(const FaultyText& faulty) {
    // Closing only hides it, so that the offer brings the person's changes back.
    if (mending_ == nullptr || mending_->original() != faulty.bytes ||
        mending_->result() == QDialog::Accepted || mendedPath_ != faulty.path) {
        mendedPath_ = faulty.path;
        delete std::exchange(mending_, new MendWindow(faulty.bytes, faulty.name, window_));
        connect(mending_, &MendWindow::mended, this,
                [=, this](const QByteArray& text) { opener_.openMended(text, faulty); });
        connect(mending_, &MendWindow::readingChosen, this, [=, this](const QByteArray& text) {
            opener_.openMended(text, {.name = faulty.name});
        });
        connect(mending_, &QDialog::rejected, this, [=, this] {
            opener_.warnOf(tr("%1 is not mended yet.").arg(faulty.name), faulty);
        });
    }
    mending_->show();
    mending_->activateWindow();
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
