// Usage: crash_victim FILE KEYS
// Opens the window on FILE (which may be empty), types KEYS, and waits to be killed. The tests of
// recovery use it to leave a real journal behind.

#include "ui/board/board_view.h"
#include "ui/document/loader.h"
#include "ui/window/main_window.h"

#include <QApplication>
#include <QSettings>
#include <QTest>

using namespace lowbit;

int main(int argc, char** argv) {
    const QApplication application(argc, argv);
    const QStringList arguments = QApplication::arguments();
    QApplication::setOrganizationName("lowbit-tests");
    QApplication::setApplicationName("recovery_test");
    QSettings::setDefaultFormat(QSettings::IniFormat);
    QSettings::setPath(QSettings::IniFormat, QSettings::UserScope,
                       qEnvironmentVariable("XDG_DATA_HOME"));
    MainWindow window;
    window.show(); // The window's shortcuts work only while the window is active.
    if (!QTest::qWaitForWindowActive(&window))
        return 1;
    if (!arguments.value(1).isEmpty())
        window.open(arguments[1]);
    if (QTest::qWaitFor([&] { return !window.findChild<Loader*>()->isOpening(); }, 30'000))
        QTest::keyClicks(window.findChild<BoardView*>(), arguments.value(2));
    return QApplication::exec();
}
