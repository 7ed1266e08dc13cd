#pragma once

#include <QAction>

namespace lowbit {

/// The actions of one window, in the groups that its menus and its toolbar are made of.
struct WindowActions {
    QList<QAction*> commonFile; ///< New, Open and Save.
    QList<QAction*> file;
    QList<QAction*> exports;
    QAction* print;

    QList<QAction*> undoAndRedo;
    QAction* copy;
    QList<QAction*> copyAs;
    QAction* paste;
    QList<QAction*> edit;

    QAction* solve;
    QList<QAction*> puzzle;
    QAction* examples;
    QList<QAction*> play;
    QList<QAction*> search;
    QList<QAction*> collection;

    QList<QAction*> modes;
    QList<QAction*> view;
    QAction* about;
};

} // namespace lowbit
