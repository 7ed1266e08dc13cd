#pragma once

#include "ui/files/opener.h"

#include <QAction>
#include <QMenu>

namespace lowbit {

/// The actions that bring a puzzle in and save it.
class FileActions : public QObject {
    Q_OBJECT

public:
    FileActions(Opener& opener, const Loader& loader, Saver& saver, QWidget* window,
                QObject* parent = nullptr);

    QAction* newAction() const { return new_; }
    QAction* openAction() const { return open_; }
    QAction* saveAction() const { return save_; }
    QAction* pasteAction() const { return paste_; }
    QMenu* examplesMenu() const { return examples_; }
    /// From New to Save As, with two other ways to open a puzzle among them.
    QList<QAction*> menuActions(QAction* openPhoto, QAction* restoreWork) const;

signals:
    void exampleOpened();

private:
    void chooseFile();
    void addExamples();

    Opener* opener_;
    QWidget* window_;
    QAction* new_;
    QAction* open_;
    QAction* save_;
    QAction* paste_;
    QMenu* examples_;
    QAction* recent_;
    QAction* saveAs_;
    QAction* separator_;
};

} // namespace lowbit
