#include "tests/support/test_main.h"

#include <QApplication>
#include <QFileInfo>

namespace {

QMap<QString, lowbit::TestFactory>& testsByName() {
    static QMap<QString, lowbit::TestFactory> tests;
    return tests;
}

} // namespace

bool lowbit::registerTest(const char* sourceFile, TestFactory make) noexcept {
    testsByName().insert(QFileInfo(sourceFile).baseName(), make);
    return true;
}

int main(int argc, char** argv) {
    const QApplication application(argc, argv);
    QStringList arguments = QApplication::arguments();
    const QString name = arguments.value(1);
    if (!testsByName().contains(name)) {
        qInfo().noquote() << "Name one test:" << testsByName().keys().join(' ');
        return 2;
    }
    arguments.removeAt(1);
    QApplication::setApplicationName(name); // Each test gets settings of its own.
    QApplication::setAttribute(Qt::AA_Use96Dpi);
    return QTest::qExec(testsByName().value(name)().get(), arguments);
}
