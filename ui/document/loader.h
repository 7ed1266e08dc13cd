#pragma once

#include "ui/document/document.h"
#include "ui/document/faulty_text.h"
#include "ui/jobs/job.h"

namespace lowbit {

/// Reads a file or a pasted text into the document, in the background. The document gets the first
/// puzzles as soon as they are read, and the remaining puzzles later. A text with no readable
/// puzzle leaves the document unchanged.
class Loader : public QObject {
    Q_OBJECT

public:
    explicit Loader(Document& document, QObject* parent = nullptr);

    void open(const QString& path);
    /// Makes a new, unsaved document of the text.
    void openText(const QByteArray& bytes, const QString& name);
    /// Like openText(), but every grid becomes a puzzle, even a grid that looks like the solution
    /// or the progress of another grid.
    void openEveryGrid(const QByteArray& bytes, const QString& name);
    /// Makes a document from `bytes`, which is the user's corrected version of the text `faulty`.
    /// The command Save then overwrites the file that `faulty` came from.
    void openMended(const QByteArray& bytes, const FaultyText& faulty);
    /// Returns true from the request to open a text until its first puzzles arrive or opening
    /// fails.
    bool isOpening() const { return opening_; }

    /// Returns true while the remaining records of the opened text are being read.
    bool isLoading() const { return loading_; }
    /// Stops reading the remaining records.
    void cancel();
    /// Continues reading the opened text, from the first record that has not been read yet.
    void resume();

signals:
    /// Emitted when the first puzzles are in the document. `path` is empty for a pasted text.
    void opened(const QString& path);
    void failed(const QString& message);
    /// Emitted instead of failed() if the text has no readable puzzle, but the user may be able to
    /// correct it.
    void unreadable(const QString& message, const lowbit::FaultyText& text);
    void loadingChanged();
    /// Emitted when the last record of the opened text has been read.
    void finished();

private:
    /// The first records of a text, or the reason why the text cannot be opened.
    struct Beginning {
        Contents contents{};
        std::optional<QString> problem{};
        /// The text that could not be opened, so that the user can correct it. This is empty if the
        /// file could not be read at all, or is not a text file.
        std::optional<FaultyText> text{};
    };

    static Beginning readBeginning(const QByteArray& bytes, const Storage& storage,
                                   const Cancelled& cancelled);
    void load(const QString& name, const std::function<Beginning(const Cancelled&)>& read);
    void setLoading(bool loading);

    Document* document_;
    bool opening_ = false;
    bool editedWhileOpening_ = false;
    bool loading_ = false;
    Job<Beginning> beginning_;
    Job<OpenedText> rest_;
};

} // namespace lowbit
