#pragma once

#include "core/program/source.h"
#include "ui/document/loader.h"
#include "ui/files/saver.h"

#include <QImage>

class QMimeData;

namespace lowbit {

/// Brings puzzles into the document: new, opened, pasted or dropped. It never replaces unsaved work
/// without asking. Pictures and the sources of solvers are passed on to other parts.
class Opener : public QObject {
    Q_OBJECT

public:
    Opener(Document& document, Loader& loader, Saver& saver, Notifier& notifier,
           QObject* parent = nullptr);

    /// Makes a new document that holds `puzzle`, and then calls `started`. The document counts as
    /// unmodified, so use this for a puzzle that is easy to get again, such as an example. If the
    /// user cancels the question about unsaved work, the old document stays and `started` is not
    /// called.
    void start(const Puzzle& puzzle, const QString& name, const Continuation& started = {});
    /// Like start(), but the puzzle holds the user's work, so the document counts as unsaved.
    void startUnsaved(const Puzzle& puzzle, const QString& name);
    /// Makes a new, unsaved document of a text with several puzzles.
    void startCollection(const QByteArray& text, const QString& name);
    void open(const QString& path);
    /// Looks for the sources of solvers among these files and in these folders.
    void openSolvers(const QStringList& paths);
    /// Handles pasted or dropped data. A file is opened, and a text becomes a new document. There
    /// is one exception: if the board shows an empty puzzle of a collection, and the text holds
    /// just one puzzle, that puzzle replaces the empty puzzle.
    void take(const QMimeData& data);

    /// Opens `bytes`, which is the user's corrected version of the text `faulty`.
    void openMended(const QByteArray& bytes, const FaultyText& faulty);
    /// Shows the message as a warning, with a button that lets the user correct the text.
    void warnOf(const QString& message, const FaultyText& text);

signals:
    /// Emitted when a new, opened or pasted puzzle is on the board.
    void arrived();
    /// These two signals pass a picture on to PhotoImport, which reads a puzzle from it. The
    /// document has not changed yet.
    void pictureFileReceived(const QString& path);
    void pictureReceived(const QImage& image);
    /// Emitted for the sources of one or more solvers. The document does not change.
    void solversReceived(const std::vector<lowbit::Source>& solvers);
    /// Emitted when the user asks to see and correct a text that could not be read.
    void mendingWanted(const lowbit::FaultyText& text);

private:
    void install(const Contents& contents, const QString& what);
    void takeSolver(const Source& solver);
    void takeFiles(const QStringList& paths);
    void paste(const QByteArray& text);
    void pastePuzzle(const Puzzle& puzzle, const Continuation& pasted);
    void confirmDiscardUnlessPasted(const Continuation& replace);
    void reportOnSource();
    void report(QStringList sentences, const Remarks& remarks, const FaultyText& text);
    std::vector<Notifier::Offer> offerToMend(const FaultyText& text);

    Document* document_;
    Loader* loader_;
    Saver* saver_;
    Notifier* notifier_;
    /// The document that was made from the last pasted puzzle.
    std::optional<Document::Id> pasted_;
    Job<std::vector<Source>> solverSearch_;
};

} // namespace lowbit
