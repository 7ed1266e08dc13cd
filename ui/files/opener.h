#pragma once

#include "ui/document/loader.h"
#include "ui/files/saver.h"

#include <QImage>

class QMimeData;

namespace lowbit {

/// The ways in which a puzzle arrives: new, opened, pasted or dropped. None of them replaces
/// unsaved work without asking.
class Opener : public QObject {
    Q_OBJECT

public:
    Opener(Document& document, Loader& loader, Saver& saver, Notifier& notifier,
           QObject* parent = nullptr);

    /// Makes a new document of a puzzle that is easy to get again, such as an example. Calls
    /// `started` unless the person would rather keep what they have.
    void start(const Puzzle& puzzle, const QString& name, const Continuation& started = {});
    /// The same for a puzzle that holds the person's work, and so counts as unsaved.
    void startUnsaved(const Puzzle& puzzle, const QString& name);
    /// The same for a text of several puzzles.
    void startCollection(const QByteArray& text, const QString& name);
    void open(const QString& path);
    /// A file opens. A text makes a new document, unless it is one puzzle and the board shows an
    /// empty puzzle of a collection, which it then fills.
    void take(const QMimeData& data);

    void openMended(const QByteArray& bytes, const FaultyText& faulty);
    /// Shows the message, with an offer to mend the text.
    void warnOf(const QString& message, const FaultyText& text);

signals:
    void arrived();
    /// What came is a picture, which is for another part to read. Nothing has changed yet.
    void pictureFileCame(const QString& path);
    void pictureCame(const QImage& image);
    /// The person has asked to see why a text could not be read.
    void mendingWanted(const lowbit::FaultyText& text);

private:
    void install(const Contents& contents, const QString& what);
    void paste(const QByteArray& text);
    void pastePuzzle(const Puzzle& puzzle, const Continuation& pasted);
    void confirmUnlessPasted(const Continuation& replace);
    void reportOnSource();
    void report(QStringList sentences, const Remarks& remarks, const FaultyText& text);
    std::vector<Notifier::Offer> offerToMend(const FaultyText& text);

    Document* document_;
    Loader* loader_;
    Saver* saver_;
    Notifier* notifier_;
    std::optional<Document::Id> pasted_; ///< The document that the last pasted puzzle became.
};

} // namespace lowbit
