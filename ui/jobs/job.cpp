#include "ui/jobs/job.h"

#include <QCoreApplication>

#ifdef __GLIBC__
#include <malloc.h>
#endif

namespace lowbit {

void releaseFreedMemory() {
#ifdef __GLIBC__
    malloc_trim(0);
#endif
}

QThreadPool& jobPool() {
    static QThreadPool& pool = []() -> QThreadPool& {
        auto* created = new QThreadPool(QCoreApplication::instance());
        created->setMaxThreadCount(64);
        // When the application ends, cancelled work may still be running and drawing text. So we
        // wait for that work before Qt unloads the fonts.
        qAddPostRoutine([] { jobPool().waitForDone(); });
        return *created;
    }();
    return pool;
}

} // namespace lowbit
