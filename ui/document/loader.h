#pragma once

#include "ui/document/journal.h"
#include "ui/worker/worker.h"

namespace lowbit {

/// The window keeps a file's bytes, to save it faithfully. The command line has no such limit.
inline constexpr qint64 largestFile = qint64{512} << 20;

/// Reads files and pastes into the document: the first puzzle at once, the rest in the background.
/// A text with no readable puzzle leaves the document alone.
class Loader : public QObject {
    Q_OBJECT

public:
    explicit Loader(Document& document);

    void open(const QString& path);
    /// Makes a new, unsaved document of the text.
    void openText(const QByteArray& bytes, const QString& name);

    /// Calls `done` once the document holds the orphan's work.
    void restore(const Orphan& orphan, const std::function<void()>& done);

    bool isLoading() const { return loading_; }
    void cancel();
    /// Loads whatever of the document's source is still missing.
    void resume();

signals:
    void opened(const QString& path);
    void failed(const QString& message);
    void loadingChanged();
    /// The source is loaded to its end.
    void finished();

private:
    struct Order;
    void load(Order order, qint64 size);
    void install(const Order& order, const QString& problem);
    void setLoading(bool loading);

    Document* document_;
    bool loading_ = false;
    Worker opener_;
    Worker reader_;
};

} // namespace lowbit
