#include "tests/support/window_fixture.h"

#include <QApplication>
#include <QDir>
#include <QMimeData>

#ifdef Q_OS_UNIX
#include <csignal>
#include <sys/resource.h>
#include <unistd.h>
#endif

using namespace lowbit;

class FilesTest : public WindowFixture {
    Q_OBJECT

    QString openFile(const QString& name, const QByteArray& bytes) {
        willAnswer(makeFile(name, bytes));
        press(Qt::CTRL | Qt::Key_O);
        return path(name);
    }

private slots:
    void savesAndOpensAgainFromTheRecentFiles() {
        type(lineOf(inkala));
        willAnswer(path("a&b"));
        press(Qt::CTRL | Qt::Key_S);
        QCOMPARE(contentsOf(path("a&b.txt")), write({{inkala}}, Layout::Grid));
        QVERIFY(!window->isWindowModified());

        openWindow();
        QMenu recent;
        bench().opener.fillRecent(recent);
        recent.actions().constFirst()->trigger();
        QCOMPARE(shown(), inkala);
    }

    void savingKeepsTheOtherPuzzles() {
        const QByteArray rest = " # first\nbroken 1234567 12\n" + lineOf(inkala) + "\nend\n";
        const QString file = openFile("set.txt", lineOf(wikipedia) + rest);
        type("1");
        press(Qt::CTRL | Qt::Key_S);
        QCOMPARE(contentsOf(file), lineOf(wikipedia).replace(0, 1, "1") + rest);
        press(Qt::CTRL | Qt::Key_Z);
        QVERIFY(window->isWindowModified());
        press(Qt::CTRL | Qt::Key_S);
        QCOMPARE(contentsOf(file), lineOf(wikipedia) + rest);
    }

    void aBadFileLeavesTheBoardAlone() {
        openFile("good.txt", lineOf(inkala));
        openFile("<b>bad.txt", lineOf(inkala).chopped(1));
        QTRY_SHOWS("Could not open <b>bad.txt: line 1 has 80 cells, expected 81");
        QCOMPARE(shown(), inkala);
        QCOMPARE(document().name(), "good.txt");
    }

    void aDroppedFileOpensAndThatCanBeUndone() {
        QMimeData data;
        data.setUrls({QUrl::fromLocalFile(makeFile("dropped.txt", lineOf(inkala)))});
        QDragEnterEvent enter(QPoint(9, 9), Qt::CopyAction, &data, Qt::LeftButton, {});
        QDropEvent drop(QPointF(9, 9), Qt::CopyAction, &data, Qt::LeftButton, {});
        QApplication::sendEvent(window.get(), &enter);
        QApplication::sendEvent(window.get(), &drop);
        QTRY_COMPARE(shown(), inkala);
        press(Qt::CTRL | Qt::Key_Z);
        QCOMPARE(shown(), Grid());
        QCOMPARE(document().name(), "Untitled");
    }

    void unsavedWorkEarnsAQuestion() {
        type("1");
        willAnswer("Cancel");
        QVERIFY(!window->close());
        willAnswer("Don't Save");
        action("Deep backtracking")->trigger();
        QCOMPARE(shown(), inkala);
        QVERIFY(window->close());
        QCOMPARE(questions.size(), 2);
    }

    void anotherProgramsChangeIsNotOverwrittenUnasked() {
        const QString file = openFile("shared.txt", lineOf(inkala));
        type("1");
        makeFile("shared.txt", lineOf(wikipedia));
        willAnswer("Cancel");
        press(Qt::CTRL | Qt::Key_S);
        QCOMPARE(contentsOf(file), lineOf(wikipedia));
        willAnswer("Overwrite");
        press(Qt::CTRL | Qt::Key_S);
        QCOMPARE(contentsOf(file), lineOf(shown()));
    }

    void aLayoutThatCannotBeMendedOffersSaveAs() {
        const QByteArray xml = "<opensudoku><game data='" + lineOf(inkala) + "'/><game data='" +
                               lineOf(wikipedia) + "'/></opensudoku>";
        const QString file = openFile("games.opensudoku", xml);
        type("0");
        willAnswer("Save As");
        willAnswer(path("games.sdk"));
        press(Qt::CTRL | Qt::Key_S);
        QCOMPARE(contentsOf(file), xml);
        QCOMPARE(readAll(contentsOf(path("games.sdk"))).at(1).puzzle.position.clues, wikipedia);
    }

    void aVanishedFolderLeavesTheDocumentUnsaved() {
        QVERIFY(QDir(folder->path()).mkdir("gone"));
        openFile("gone/p.txt", lineOf(inkala));
        type("1");
        QVERIFY(QDir(path("gone")).removeRecursively());
        press(Qt::CTRL | Qt::Key_S);
        QTRY_SHOWS("Could not save p.txt: No such file or directory");
        QVERIFY(window->isWindowModified());
    }

    void aWriteThatFailsHalfwayLeavesTheOldFileWhole() {
#ifdef Q_OS_UNIX
        const QString file = openFile("p.txt", lineOf(inkala));
        type("1");
        rlimit usual{};
        QCOMPARE(getrlimit(RLIMIT_FSIZE, &usual), 0);
        const rlimit tiny{40, usual.rlim_max};
        QVERIFY(std::signal(SIGXFSZ, SIG_IGN) != SIG_ERR);
        setrlimit(RLIMIT_FSIZE, &tiny);
        const bool saved = bench().saver.save();
        setrlimit(RLIMIT_FSIZE, &usual);
        QVERIFY(!saved && window->isWindowModified());
        QTRY_SHOWS("Could not save p.txt: File too large");
        QCOMPARE(contentsOf(file), lineOf(inkala));
#else
        QSKIP("Needs a limit on file sizes");
#endif
    }

    void aFileWithoutPermissionIsLeftWhole() {
#ifdef Q_OS_UNIX
        const QString file = openFile("p.txt", lineOf(inkala));
        type("1");
        QVERIFY(QFile::setPermissions(file, QFile::ReadOwner));
        const uid_t user = geteuid();
        constexpr uid_t nobody = 65534;
        QCOMPARE(seteuid(user == 0 ? nobody : user), 0); // Root may write anything.
        const bool saved = bench().saver.save();
        QCOMPARE(seteuid(user), 0);
        QVERIFY(!saved && window->isWindowModified());
        QVERIFY2(visibleText().contains(
                     QRegularExpression("Could not save p.txt: .*(denied|not writable)")),
                 qPrintable(visibleText()));
        QCOMPARE(contentsOf(file), lineOf(inkala));
#else
        QSKIP("Needs Unix permissions");
#endif
    }

    void theWindowsLayoutPersists() {
        window->resize(790, 640);
        const QSize size = window->size();
        action("Dark")->trigger();
        QVERIFY(window->close());
        window = std::make_unique<MainWindow>();
        QCOMPARE(window->size().height(), size.height());
        QVERIFY(action("Dark")->isChecked());
    }
};

QTEST_MAIN(FilesTest)
#include "files_test.moc"
