#include "ui/window/menu_bar.h"

#include "ui/help/manual_window.h"
#include "ui/parts/actions.h"
#include "ui/window/theme_switch.h"

namespace lowbit {

MenuBar::MenuBar(const WindowActions& actions, QWidget& window) : QMenuBar(&window) {
    addFileMenu(actions);
    addEditMenu(actions);
    addMenu(tr("&Puzzle"))->addActions(actions.puzzle);
    addAction(actions.examples);
    addMenu(tr("P&lay"))->addActions(actions.play);
    addMenu(tr("&Search"))->addActions(actions.search);
    addMenu(tr("&Collection"))->addActions(actions.collection);
    addViewMenu(actions);
    addHelpMenu(actions);
}

void MenuBar::addFileMenu(const WindowActions& actions) {
    QMenu* menu = addMenu(tr("&File"));
    menu->addActions(actions.file);
    menu->addMenu(tr("&Export"))->addActions(actions.exports);
    menu->addActions({actions.print, makeSeparator(this),
                      makeAction(this, tr("&Quit"), {Qt::CTRL | Qt::Key_Q, QKeySequence::Quit},
                                 [this] { window()->close(); })});
}

void MenuBar::addEditMenu(const WindowActions& actions) {
    QMenu* menu = addMenu(tr("&Edit"));
    menu->addActions(actions.undoAndRedo);
    menu->addActions({makeSeparator(this), actions.copy});
    menu->addMenu(tr("Copy &As"))->addActions(actions.copyAs);
    menu->addActions({actions.paste, makeSeparator(this)});
    menu->addActions(actions.edit);
}

void MenuBar::addViewMenu(const WindowActions& actions) {
    QMenu* menu = addMenu(tr("&View"));
    menu->addActions(actions.modes);
    menu->addSeparator();
    menu->addActions(actions.view);
    menu->addSeparator();
    menu->addMenu(tr("&Theme"))->addActions((new ThemeSwitch(*window()))->actions());
}

void MenuBar::addHelpMenu(const WindowActions& actions) {
    const auto page = [this](const QString& text, const Keys& keys, const char* name) {
        return makeAction(this, text, keys,
                          [this, name] { ManualWindow::showPage(window(), name); });
    };
    addMenu(tr("&Help"))
        ->addActions({page(tr("&Manual"), {Qt::Key_F1, QKeySequence::HelpContents}, "index"),
                      page(tr("&Keys"), {}, "keys"), page(tr("&Techniques"), {}, "techniques"),
                      actions.about});
}

} // namespace lowbit
