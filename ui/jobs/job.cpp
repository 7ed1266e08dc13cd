#include "ui/jobs/job.h"

#include <QCoreApplication>

namespace lowbit {

QThreadPool& jobPool() {
    static QThreadPool& pool = []() -> QThreadPool& {
        auto* created = new QThreadPool(QCoreApplication::instance());
        created->setMaxThreadCount(64);
        // Cancelled work may still be drawing text, so wait for the work before Qt unloads the
        // fonts.
        qAddPostRoutine([] { jobPool().waitForDone(); });
        return *created;
    }();
    return pool;
}

} // namespace lowbit
