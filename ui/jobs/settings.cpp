#include "ui/jobs/settings.h"

#include <QCoreApplication>
#include <QSettings>

namespace lowbit {

QThreadPool& settingsPool() {
    static QThreadPool& pool = []() -> QThreadPool& {
        auto* created = new QThreadPool(QCoreApplication::instance());
        created->setMaxThreadCount(1);
        qAddPostRoutine([] { settingsPool().waitForDone(); });
        return *created;
    }();
    return pool;
}

void storeSetting(const char* key, const QVariant& value) {
    settingsPool().start([=] { QSettings().setValue(key, value); });
}

} // namespace lowbit
