#pragma once

#include "ui/parts/banner.h"
#include "ui/worker/worker.h"

#include <QIODevice>

namespace lowbit {

/// Writes one new file at a time in the background, and tells in the banner how that goes.
class Exporter : public QObject {
    Q_OBJECT

public:
    /// Runs on the worker's thread. It returns false to leave the file alone.
    using Fill = std::function<bool(QIODevice&, const Cancelled&)>;

    explicit Exporter(Banner& banner) : banner_(&banner) {}

    /// Asks where to put a file of this kind, and writes it there.
    void offer(const QString& title, const QString& suggestion, const QString& kind, Fill fill);
    void write(const QString& path, Fill fill);

    /// Whether a write can start. If not, the banner says what is still being written.
    bool isFree();
    /// Asks before a write under way is abandoned. Returns whether the window may close.
    bool settle();

    Banner& banner() const { return *banner_; }

private:
    void announce(const QString& pattern);

    Banner* banner_;
    std::optional<QString> writing_; ///< The name of the file under way.
    Worker worker_;
};

} // namespace lowbit
