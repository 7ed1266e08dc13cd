// Tests opening and saving files in the window.

#include "tests/support/test_main.h"
#include "tests/support/window_fixture.h"
#include "ui/files/recent_files.h"

#include <QApplication>
#include <QDir>
#include <QMimeData>

#ifdef Q_OS_UNIX
#include <csignal>
#include <sys/resource.h>
#include <unistd.h>
#endif

#include <QPlainTextEdit>

using namespace lowbit;

class FilesTest : public WindowFixture {
    Q_OBJECT

    QString openFile(const QString& name, const QByteArray& bytes) {
        willAnswer(makeFile(name, bytes));
        press(Qt::CTRL | Qt::Key_O);
        return path(name);
    }

    /// Puts a file into the document without any question. This imitates a large file that finishes
    /// loading long after the user asked for it.
    void openMeanwhile(const QString& name, const Grid& clues) {
        part<Loader>().open(makeFile(name, lineOf(clues)));
        QTRY_COMPARE(document().name(), name);
    }

private slots:
    void anUnreadableTextIsMendedBesideItsBoard() {
        const QByteArray right =
            "\xEF\xBB\xBF" +
            write({{wikipedia}}, Layout::Csv).replace(',', ';').replace("\n", "\r\n");
        open(makeFile("bad.csv", QByteArray(right).replace("1;9;5", "1;k;5")));
        clickButton("Show and Mend…");
        QTRY_SHOWS("✗ Line 2 has");
        auto& editor = part<QPlainTextEdit>();
        QCOMPARE(editor.extraSelections().first().cursor.blockNumber(), 1);

        QTest::keyClick(&editor, '9');
        QTRY_SHOWS("It reads as one puzzle");
        clickButton("Open");
        QCOMPARE(shown(), wikipedia);
        QVERIFY(document().isModified());
        press(Qt::CTRL | Qt::Key_S);
        QCOMPARE(contentsOf(path("bad.csv")), right);
    }

    void twoReadingsAreBothOffered() {
        const Grid puzzle = wikipedia.with({0, 0}, {}).with({0, 1}, {}).with({0, 4}, {});
        QByteArray triples;
        for (const Cell cell : puzzle.filled())
            triples += QByteArray::number(100 * cell.row() + 10 * cell.column() + 110 +
                                          puzzle.values()[cell.index()]);
        paste(triples);
        clickButton("Show and Mend…");
        QTRY_VERIFY(button("Read as \"line\"") != nullptr);
        clickButton("Read as \"triples\"");
        QCOMPARE(shown(), puzzle);
    }

    void anEditedSdxStaysOne() {
        Puzzle game{{wikipedia}};
        game.position.setEntry({0, 2}, Digit(4));
        const QString file = makeFile("game.sdx", write(game, Layout::Sdx));
        open(file);
        click({0, 3});
        type("6");
        press(Qt::CTRL | Qt::Key_S);
        QVERIFY(contentsOf(file).startsWith("5 3 u4 u6 7 0 0 0 0\n6 0 0 1"));
    }

    void savesAndOpensAgainFromTheRecentFiles() {
        type(lineOf(inkala));
        willAnswer(path("a&b"));
        press(Qt::CTRL | Qt::Key_S);
        QCOMPARE(contentsOf(path("a&b.txt")), write({{inkala}}, Layout::Grid));
        QVERIFY(!window->isWindowModified());

        openWindow();
        emit part<RecentFiles>().aboutToShow();
        part<RecentFiles>().actions().constFirst()->trigger();
        waitForFiles();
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
        drop(data);
        QTRY_COMPARE(shown(), inkala);
        press(Qt::CTRL | Qt::Key_Z);
        QCOMPARE(shown(), Grid());
        QCOMPARE(document().name(), "Untitled");
    }

    void aNewListWithAGameIsSavedAsSdkAtTheFirstTry() {
        paste(lineOf(wikipedia) + '\n' + lineOf(inkala));
        press(Qt::CTRL | Qt::Key_2);
        click({0, 2});
        type("4");
        press(Qt::CTRL | Qt::Key_PageDown);
        willAnswer(path("games"));
        press(Qt::CTRL | Qt::Key_S);
        QVERIFY(questions.isEmpty());
        QCOMPARE(readAll(contentsOf(path("games.sdk"))).at(0).puzzle.position.entries,
                 gridOf("..4"));
    }

    void unsavedWorkEarnsAQuestion() {
        type("1");
        willAnswer("Cancel");
        trigger("Quit");
        QVERIFY(window->isVisible());
        willAnswer("Don't Save");
        trigger("Deep backtracking");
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

    void aFileThatLandsDuringAQuestionIsNeverWhatIsSaved_data() {
        QTest::addColumn<QString>("answer");
        QTest::newRow("changed on disk") << "Overwrite";
        QTest::newRow("would drop entries") << "Save Any";
        QTest::newRow("save as") << "first.txt";
    }

    void aFileThatLandsDuringAQuestionIsNeverWhatIsSaved() {
        QFETCH(const QString, answer);
        const QString first = openFile("first.txt", lineOf(inkala));
        type("0");
        if (answer == "Overwrite")
            makeFile("first.txt", "changed");
        if (answer == "Save Any")
            document().edit(Position{document().clues(), gridOf("8")}, {});
        const bool isName = answer == "first.txt";
        willAnswer(isName ? path("copy.txt") : answer,
                   [this] { openMeanwhile("second.txt", wikipedia); });
        trigger(isName ? "Save As" : "Save");
        QCOMPARE(contentsOf(isName ? path("copy.txt") : first), lineOf(inkala.with({0, 0}, {})));
        QCOMPARE(contentsOf(path("second.txt")), lineOf(wikipedia));
        QCOMPARE(document().name(), "second.txt");
        QVERIFY(!document().isModified());
    }

    void dontSaveCountsOnlyForTheDocumentThatItWasAskedOf() {
        type("1");
        willAnswer("Don't Save", [this] {
            openMeanwhile("second.txt", wikipedia);
            document().edit(Position{inkala}, {});
        });
        willAnswer("Cancel");
        trigger("New");
        QCOMPARE(questions.value(1), "Save the changes to second.txt?");
        QCOMPARE(shown(), inkala);
    }

    void whatIsTypedDuringASaveStaysUnsavedAndHoldsUpQuitting() {
        const QString file = openFile("p.txt", lineOf(inkala));
        type("1");
        action("Save")->trigger();
        type("2");
        willAnswer("Save");
        trigger("Quit");
        QCOMPARE(questions, QStringList{"Save the changes to p.txt?"});
        QCOMPARE(contentsOf(file), "12" + lineOf(inkala).mid(2));
        QVERIFY(!window->isVisible());
    }

    void aFileThatArrivesLateDoesNotReplaceWhatWasTyped() {
        window->open(makeFile("late.txt", lineOf(inkala)));
        document().edit(Position{gridOf("1")}, {});
        QTRY_SHOWS("Did not open late.txt");
        QCOMPARE(shown(), gridOf("1"));
    }

    void dialogsStartInTheFolderOfTheLastFileThatWorked() {
        QVERIFY(QDir(folder->path()).mkdir("good") && QDir(folder->path()).mkdir("bad"));
        openFile("good/p.txt", lineOf(inkala));
        openFile("bad/p.txt", "12345");
        trigger("New");
        settingsPool().waitForDone();
        willAnswer("here.txt");
        trigger("Save As");
        QVERIFY(QFile::exists(path("good/here.txt")));
    }

    void whatLowbitDoesNotReadSurvivesSaveAndSaveAs() {
        const QByteArray foreign = "# mine\n[Colours]\n" + QByteArray("1........\n").repeated(9);
        openFile("game.sdk", write({{wikipedia, gridOf("..4")}}, Layout::Sdk) + foreign);
        click({0, 3});
        type("6");
        press(Qt::CTRL | Qt::Key_S);
        willAnswer(path("copy.sdk"));
        trigger("Save As");
        for (const QString& file : {path("game.sdk"), path("copy.sdk")}) {
            QVERIFY2(contentsOf(file).contains(foreign), contentsOf(file));
            QCOMPARE(readAll(contentsOf(file)).front().puzzle.position.entries, gridOf("..46"));
        }
        willAnswer(path("other.txt"));
        willAnswer("Save Anyway");
        trigger("Save As");
        willAnswer(path("back.sdk"));
        trigger("Save As");
        QVERIFY(contentsOf(path("back.sdk")).contains(foreign));
        const Contents contents = document().contents();
        const auto wouldLoseText = [&](const QString& file) {
            return draftOf(contents, SaveMethod::rewriteAs(Layout::Grid), file, neverCancelled)
                       .value()
                       .otherText == Draft::OtherText::Lost;
        };
        QVERIFY(wouldLoseText(path("back.sdk")) && !wouldLoseText(path("other.txt")));
    }

    void aLayoutThatCannotBeSplicedOffersSaveAs() {
        const QByteArray xml = "<opensudoku><game data='" + lineOf(inkala) + "'/><game data='" +
                               lineOf(wikipedia) + "'/></opensudoku>";
        const QString file = openFile("games.opensudoku", xml);
        type("0");
        willAnswer("Save As");
        willAnswer(path("games.sdk"));
        willAnswer("Save Anyway"); // The XML around the puzzles is left out.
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
        trigger("Save");
        setrlimit(RLIMIT_FSIZE, &usual);
        QVERIFY(window->isWindowModified());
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
        settingsPool().waitForDone(); // Let the settings be written before the user id changes.
        const uid_t user = geteuid();
        constexpr uid_t nobody = 65534;
        // The user root may write even a read-only file. So if the test runs as root, it switches
        // to the user "nobody" while saving.
        QCOMPARE(seteuid(user == 0 ? nobody : user), 0);
        trigger("Save");
        QCOMPARE(seteuid(user), 0);
        QVERIFY(window->isWindowModified());
        QVERIFY2(visibleText().contains(
                     QRegularExpression("Could not save p.txt: .*(denied|not writable|read-only)")),
                 qPrintable(visibleText()));
        QCOMPARE(contentsOf(file), lineOf(inkala));
#else
        QSKIP("Needs Unix permissions");
#endif
    }

    void theWindowsLayoutPersists() {
        window->resize(790, 640);
        const QSize size = window->size();
        trigger("Dark");
        QVERIFY(window->close());
        settingsPool().waitForDone();
        window = std::make_unique<MainWindow>();
        QCOMPARE(window->size().height(), size.height());
        QVERIFY(action("Dark")->isChecked());
    }
};

LOWBIT_TEST(FilesTest)
#include "files_test.moc"
