#pragma once

#include "ui/parts/banner.h"
#include "ui/worker/worker.h"

#include <QIODevice>

namespace lowbit {

/// Writes new files in the background, and tells in the banner how that goes.
class Exporter : public QObject {
    Q_OBJECT

public:
    /// Runs on the worker's thread. It returns false to leave the file alone.
    using Fill = std::function<bool(QIODevice&, const Cancelled&)>;

    explicit Exporter(Banner& banner) : banner_(&banner) {}

    /// Asks where to put a file of this kind, and writes it there.
    void offer(const QString& title, const QString& suggestion, const QString& kind, Fill fill);
    void write(const QString& path, Fill fill);

    Banner& banner() const { return *banner_; }

private:
    Banner* banner_;
    Worker worker_;
};

} // namespace lowbit
