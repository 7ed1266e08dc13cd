#include "tests/support/window_fixture.h"

#include <QApplication>
#include <QDirIterator>
#include <QProcess>
#include <QSettings>

using namespace lowbit;

class RecoveryTest : public WindowFixture {
    Q_OBJECT

    /// Starts another window in another process, which opens the file, types, and waits.
    std::unique_ptr<QProcess> startVictim(const QString& file, const QString& keys) {
        const int before = journals();
        auto process = std::make_unique<QProcess>();
        process->start(QCoreApplication::applicationFilePath(), {"--victim", file, keys});
        if (!QTest::qWaitFor([&] { return journals() > before; }, 30'000))
            QTest::qFail("The other window wrote no journal", __FILE__, __LINE__);
        return process;
    }
    static void kill(QProcess& process) {
        process.kill();
        QVERIFY(process.waitForFinished());
    }
    int journals() const {
        int count = 0;
        for (QDirIterator files(path("data"), {"state.json"}, QDir::Files,
                                QDirIterator::Subdirectories);
             files.hasNext(); files.next())
            ++count;
        return count;
    }

private slots:
    void theWorkOfTwoKilledWindowsComesBack() {
        const QByteArray text = lineOf(inkala) + '\n' + lineOf(wikipedia) + " # second\n";
        const auto first = startVictim(makeFile("set.txt", text), "12");
        const auto second = startVictim({}, "987");
        openWindow();
        QVERIFY(!visibleText().contains("unsaved work")); // Both still live.

        kill(*first);
        kill(*second);
        openWindow();
        QTRY_SHOWS("unsaved work on Untitled");
        clickButton("Restore");
        press(Qt::CTRL | Qt::Key_Z);
        QCOMPARE(shown(), gridOf("987"));
        QTRY_SHOWS("unsaved work on set.txt");
        willAnswer("Don't Save");
        clickButton("Restore");
        QVERIFY(window->isWindowModified());
        press(Qt::CTRL | Qt::Key_S);
        QCOMPARE(contentsOf(path("set.txt")), "12" + text.mid(2));
        QTRY_COMPARE(journals(), 0);
    }

    void workThatWasGivenUpIsNotOffered() {
        type("5");
        QTRY_COMPARE(journals(), 1);
        willAnswer("Don't Save");
        QVERIFY(window->close());
        openWindow();
        QCOMPARE(journals(), 0);
    }
};

int main(int argc, char** argv) {
    const QApplication application(argc, argv);
    const QStringList arguments = QApplication::arguments();
    if (arguments.value(1) != "--victim") {
        RecoveryTest test;
        return QTest::qExec(&test, arguments);
    }
    QApplication::setOrganizationName("lowbit-tests");
    QSettings::setDefaultFormat(QSettings::IniFormat);
    QSettings::setPath(QSettings::IniFormat, QSettings::UserScope,
                       qEnvironmentVariable("XDG_DATA_HOME"));
    MainWindow window;
    if (!arguments[2].isEmpty())
        window.bench().opener.open(arguments[2]);
    QTest::keyClicks(&window.bench().stage->board(), arguments[3]);
    return QApplication::exec();
}

#include "recovery_test.moc"
