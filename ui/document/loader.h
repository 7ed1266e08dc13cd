#pragma once

#include "ui/document/document.h"
#include "ui/document/faulty_text.h"
#include "ui/jobs/job.h"

namespace lowbit {

/// Reads a file or a pasted text into the document, in the background. The first puzzles arrive at
/// once, and the rest follow. A text with no readable puzzle leaves the document unchanged.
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
    /// Makes a document of `bytes`, the user's correction of a faulty text. Save then replaces the
    /// faulty text's file.
    void openMended(const QByteArray& bytes, const FaultyText& faulty);
    /// Returns true from the request to open a text until its first puzzles arrive or opening
    /// fails.
    bool isOpening() const { return opening_; }

    /// Returns true while the remaining records of the document's source are being read.
    bool isLoading() const { return loading_; }
    /// Stops reading the remaining records.
    void cancel();
    /// Starts reading the records of the document's source that are still missing.
    void resume();

signals:
    /// Emitted when the first puzzles are in the document. `path` is empty for a pasted text.
    void opened(const QString& path);
    void failed(const QString& message);
    /// Emitted instead of failed() for a text that has no readable puzzle, but might be mended.
    void unreadable(const QString& message, const lowbit::FaultyText& text);
    void loadingChanged();
    /// Emitted when the last record of the source has been read.
    void finished();

private:
    /// The first records of a text, or the reason why the text cannot be opened.
    struct Beginning {
        Contents contents{};
        std::optional<QString> problem{};
        /// The text, if the problem is a fault that the user could correct. This is empty for
        /// binary data.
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
    Job<Source> rest_;
};

} // namespace lowbit
