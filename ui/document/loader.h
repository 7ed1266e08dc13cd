#pragma once

#include "ui/document/document.h"
#include "ui/document/faulty_text.h"
#include "ui/jobs/job.h"

namespace lowbit {

/// Reads files and pastes into the document, in the background: the first puzzles at once, and then
/// the rest. A text with no readable puzzle leaves the document alone.
class Loader : public QObject {
    Q_OBJECT

public:
    explicit Loader(Document& document, QObject* parent = nullptr);

    void open(const QString& path);
    /// Makes a new, unsaved document of the text.
    void openText(const QByteArray& bytes, const QString& name);
    /// The same, with every grid of the text as a puzzle of its own.
    void openEveryGrid(const QByteArray& bytes, const QString& name);
    /// Makes a document of the mended bytes, which a save writes over the faulty text's file.
    void openMended(const QByteArray& bytes, const FaultyText& faulty);
    /// Whether a text has been asked for, and has neither arrived nor failed.
    bool isOpening() const { return opening_; }

    /// Whether the rest of the document's source is being read.
    bool isLoading() const { return loading_; }
    void cancel();
    /// Loads whatever of the document's source is still missing.
    void resume();

signals:
    /// The path is empty for a text.
    void opened(const QString& path);
    void failed(const QString& message);
    /// A text has no readable puzzle. This comes in place of failed().
    void unreadable(const QString& message, const lowbit::FaultyText& text);
    void loadingChanged();
    /// The source is loaded to its end.
    void finished();

private:
    struct Start {
        Contents contents{};
        std::optional<QString> problem{};
        std::optional<FaultyText> text{}; ///< If it is the problem, and is text at all.
    };

    static Start startOf(const QByteArray& bytes, const Storage& storage,
                         const Cancelled& cancelled);
    void load(const QString& name, const std::function<Start(const Cancelled&)>& read);
    void setLoading(bool loading);

    Document* document_;
    bool opening_ = false;
    bool editedMeanwhile_ = false;
    bool loading_ = false;
    Job<Start> start_;
    Job<Source> rest_;
};

} // namespace lowbit
