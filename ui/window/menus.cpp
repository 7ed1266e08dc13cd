#include "ui/window/menus.h"

#include "ui/collection/collection_export.h"
#include "ui/help/manual_window.h"
#include "ui/parts/actions.h"
#include "ui/print/picture.h"
#include "ui/window/board_copy.h"
#include "ui/window/theme_switch.h"
#include "ui/window/tool_bar.h"

#include <QMainWindow>
#include <QMenuBar>

namespace lowbit {

Menus::Menus(QMainWindow& window, Workbench& bench)
    : QObject(&bench), window_(&window), bench_(&bench) {
    const QList<QAction*> fileActions = addFileMenu();
    const QList<QAction*> undoActions = addEditMenu();
    addPuzzleMenu();
    window.menuBar()->addMenu(tr("P&lay"))->addActions(bench.play.actions());
    window.menuBar()->addMenu(tr("&Search"))->addActions(bench.search.actions());
    addCollectionMenu();
    addViewMenu();
    addHelpMenu();
    window.addToolBar(new ToolBar(bench, fileActions, undoActions));
}

QList<QAction*> Menus::addFileMenu() {
    Workbench* bench = bench_;
    QAction* fresh =
        makeAction(this, tr("&New"), QKeySequence::New, [bench] { bench->opener.startEmpty(); });
    QAction* save =
        makeAction(this, tr("&Save"), QKeySequence::Save, [bench] { bench->saver.save(); });

    QMenu* menu = window_->menuBar()->addMenu(tr("&File"));
    menu->addActions({fresh, bench->open});
    QMenu* recent = menu->addMenu(tr("Open &Recent"));
    connect(recent, &QMenu::aboutToShow, this,
            [bench, recent] { bench->opener.fillRecent(*recent); });
    menu->addSeparator();
    menu->addActions({save, makeAction(this, tr("Save &As…"), Qt::CTRL | Qt::SHIFT | Qt::Key_S,
                                       [bench] { bench->saver.saveAs(); })});
    const auto choices = [bench] {
        return PrintDialog::Choices{bench->collection->table().selection(),
                                    bench->collection->listed()};
    };
    QMenu* exports = menu->addMenu(tr("&Export"));
    exports->addAction(
        makeAction(this, tr("P&DF…"), {}, [=] { bench->printing.exportPdf(choices()); }));
    exports->addActions(
        Picture::exportActions(bench->exporter, [bench] { return bench->stage->board().scene(); }));
    exports->addActions(bench->search.exportActions());
    menu->addAction(makeAction(this, tr("&Print…"), QKeySequence::Print,
                               [=] { bench->printing.print(choices()); }));
    menu->addSeparator();
    menu->addAction(
        makeAction(this, tr("&Quit"), Qt::CTRL | Qt::Key_Q, [this] { window_->close(); }));
    return {fresh, bench->open, save};
}

QList<QAction*> Menus::addEditMenu() {
    const QUndoStack& stack = bench_->document.undoStack();
    QAction* undo = labelled(stack.createUndoAction(this, tr("&Undo")), tr("Undo"));
    QAction* redo = labelled(stack.createRedoAction(this, tr("&Redo")), tr("Redo"));
    undo->setShortcut(QKeySequence::Undo);
    redo->setShortcuts({Qt::CTRL | Qt::SHIFT | Qt::Key_Z, Qt::CTRL | Qt::Key_Y});

    QMenu* menu = window_->menuBar()->addMenu(tr("&Edit"));
    menu->addActions({undo, redo, makeSeparator(this), BoardCopy::copyAction(*bench_)});
    menu->addMenu(tr("Copy &As"))->addActions(BoardCopy::copyAsActions(*bench_));
    menu->addActions({bench_->paste, makeSeparator(this)});
    menu->addActions(bench_->edit.actions());
    return {undo, redo};
}

void Menus::addPuzzleMenu() {
    QMenu* menu = window_->menuBar()->addMenu(tr("&Puzzle"));
    menu->addActions(
        {bench_->generate, makeSeparator(this), bench_->startPlaying, bench_->startWatching});
    menu->addActions(bench_->edit.puzzleActions());
    window_->menuBar()->addMenu(bench_->examples);
}

void Menus::addCollectionMenu() {
    Workbench* bench = bench_;
    QMenu* menu = window_->menuBar()->addMenu(tr("&Collection"));
    menu->addActions(bench->collection->menuActions());
    menu->addActions({makeSeparator(this),
                      makeAction(this, tr("Export &Selected…"), {},
                                 [bench] {
                                     CollectionExport::puzzles(
                                         bench->exporter, bench->document.contents(),
                                         bench->collection->table().selection());
                                 }),
                      makeAction(this, tr("Export All S&olutions…"), {}, [bench] {
                          CollectionExport::solutions(bench->exporter, bench->document.contents());
                      })});
}

void Menus::addViewMenu() {
    QMenu* menu = window_->menuBar()->addMenu(tr("&View"));
    menu->addActions(bench_->stage->modeActions());
    menu->addSeparator();
    menu->addActions(bench_->search.viewActions());
    menu->addSeparator();
    menu->addMenu(tr("T&heme"))->addActions((new ThemeSwitch(*window_))->actions());
}

void Menus::addHelpMenu() {
    const auto page = [this](const QString& text, const QKeySequence& key, const char* name) {
        return makeAction(this, text, key, [this, name] { ManualWindow::showPage(window_, name); });
    };
    QAction* about = makeAction(this, tr("&About Lowbit"), {}, [this] {
        bench_->stage->banner().inform(
            tr("Lowbit %1, a Sudoku workbench, running on Qt %2.")
                .arg(QCoreApplication::applicationVersion(), qVersion()));
    });
    window_->menuBar()
        ->addMenu(tr("&Help"))
        ->addActions({page(tr("&Manual"), Qt::Key_F1, "index"), page(tr("&Keys"), {}, "keys"),
                      page(tr("&Techniques"), {}, "techniques"), about});
}

} // namespace lowbit
