#include "ui/window/menus.h"

#include "ui/help/manual_window.h"
#include "ui/window/board_export.h"
#include "ui/window/theme_switch.h"

#include <QMainWindow>
#include <QMenuBar>
#include <QToolBar>

namespace lowbit {

Menus::Menus(QMainWindow& window, Workbench& bench)
    : QObject(&bench), window_(&window), bench_(&bench) {
    addFileMenu();
    addEditMenu();
    addPuzzleMenu();
    window.menuBar()->addMenu(tr("P&lay"))->addActions(bench.play.actions());
    window.menuBar()->addMenu(tr("&Search"))->addActions(bench.search.actions());
    addCollectionMenu();
    addViewMenu();
    addHelpMenu();
    addToolBar();
}

void Menus::addFileMenu() {
    Workbench* bench = bench_;
    QAction* fresh =
        makeAction(this, tr("&New"), QKeySequence::New, [bench] { bench->opener.startEmpty(); });
    QAction* save =
        makeAction(this, tr("&Save"), QKeySequence::Save, [bench] { bench->saver.save(); });
    common_ << fresh << bench->open << save;

    QMenu* menu = window_->menuBar()->addMenu(tr("&File"));
    menu->addActions({fresh, bench->open});
    QMenu* recent = menu->addMenu(tr("Open &Recent"));
    connect(recent, &QMenu::aboutToShow, this,
            [bench, recent] { bench->opener.fillRecent(*recent); });
    menu->addSeparator();
    menu->addActions({save, makeAction(this, tr("Save &As…"), Qt::CTRL | Qt::SHIFT | Qt::Key_S,
                                       [bench] { bench->saver.saveAs(); })});
    const auto choices = [bench] {
        return Printing::Choices{bench->collection->selection(), bench->collection->listed()};
    };
    QMenu* exports = menu->addMenu(tr("&Export"));
    exports->addAction(
        makeAction(this, tr("P&DF…"), {}, [=] { bench->printing.exportPdf(choices()); }));
    exports->addActions(BoardExport::fileActions(*bench) + bench->search.exportActions());
    menu->addAction(makeAction(this, tr("&Print…"), QKeySequence::Print,
                               [=] { bench->printing.print(choices()); }));
    menu->addSeparator();
    menu->addAction(
        makeAction(this, tr("&Quit"), Qt::CTRL | Qt::Key_Q, [this] { window_->close(); }));
}

void Menus::addEditMenu() {
    const QUndoStack& stack = bench_->document.undoStack();
    QAction* undo = stack.createUndoAction(this, tr("&Undo"));
    QAction* redo = stack.createRedoAction(this, tr("&Redo"));
    undo->setIconText(tr("Undo"));
    redo->setIconText(tr("Redo"));
    undo->setShortcut(QKeySequence::Undo);
    redo->setShortcuts({Qt::CTRL | Qt::SHIFT | Qt::Key_Z, Qt::CTRL | Qt::Key_Y});
    common_ << undo << redo;

    QMenu* menu = window_->menuBar()->addMenu(tr("&Edit"));
    menu->addActions({undo, redo, makeSeparator(this), BoardExport::copyAction(*bench_)});
    menu->addMenu(tr("Copy &As"))->addActions(BoardExport::copyAsActions(*bench_));
    menu->addActions({bench_->paste, makeSeparator(this)});
    menu->addActions(bench_->edit.actions());
}

void Menus::addPuzzleMenu() {
    QMenu* menu = window_->menuBar()->addMenu(tr("&Puzzle"));
    menu->addActions({bench_->generate, makeSeparator(this)});
    menu->addActions(bench_->edit.puzzleActions());
    window_->menuBar()->addMenu(bench_->examples);
}

void Menus::addCollectionMenu() {
    Workbench* bench = bench_;
    QMenu* menu = window_->menuBar()->addMenu(tr("&Collection"));
    menu->addActions(bench->collection->menuActions());
    menu->addActions(
        {makeSeparator(this),
         makeAction(this, tr("Export &Selected…"), {},
                    [bench] { bench->exporter.exportPuzzles(bench->collection->selection()); }),
         makeAction(this, tr("Export All S&olutions…"), {},
                    [bench] { bench->exporter.exportSolutions(); })});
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

void Menus::addToolBar() {
    QHBoxLayout* left = makeRow({});
    left->setSpacing(2);
    for (QAction* action : std::as_const(common_))
        left->addWidget(makeButton(action, ButtonRole::Flat));
    left->insertSpacing(3, 14);
    left->addStretch();

    auto* strip = new QWidget;
    QHBoxLayout* row = makeRow({});
    row->addLayout(left, 1);
    row->addWidget(makeSegments(bench_->stage->modeActions()));
    row->addLayout(makeRow({nullptr, makeButton(bench_->edit.solveAction(), ButtonRole::Primary)}),
                   1);
    strip->setLayout(row);

    QToolBar* bar = window_->addToolBar(tr("Toolbar"));
    bar->setMovable(false);
    bar->toggleViewAction()->setVisible(false);
    bar->addWidget(strip);
}

} // namespace lowbit
