#pragma once

#include "ui/document/loader.h"
#include "ui/files/saver.h"

class QMenu;
class QMimeData;

namespace lowbit {

/// The ways in which a puzzle arrives: new, opened, recent, an example, pasted or dropped.
class Opener : public QObject {
    Q_OBJECT

public:
    Opener(Document& document, Loader& loader, Saver& saver, Banner& banner);

    void startEmpty();
    /// Returns false if the person would rather keep what they have.
    bool start(const Puzzle& puzzle, const QString& name);
    void choose();
    void open(const QString& path);
    /// A file opens. One puzzle replaces the one on the board; several make a new collection.
    void take(const QMimeData& data);

    void fillRecent(QMenu& menu);
    void fillExamples(QMenu& menu);

signals:
    void arrived();
    void exampleOpened();

private:
    void paste(const QByteArray& text);
    void reportUnreadable();
    static void remember(const QString& path);

    Document* document_;
    Loader* loader_;
    Saver* saver_;
    Banner* banner_;
};

} // namespace lowbit
