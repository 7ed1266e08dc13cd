// Tests that no save or export replaces a file, or leaves text out of a file, without warning the
// user first.

#include "tests/support/test_main.h"
#include "tests/support/window_fixture.h"

#include <QFileDialog>

#ifdef Q_OS_LINUX
#include <unistd.h>
#endif

using namespace lowbit;

class OverwriteTest : public WindowFixture {
    Q_OBJECT

    const QByteArray two = lineOf(wikipedia) + '\n' + lineOf(inkala) + '\n';
    const QByteArray commented = "# my notes\n" + two;

private slots:
    void theFinalNameIsCheckedOnce_data() {
        QTest::addColumn<QString>("command");
        QTest::addColumn<QString>("suffix");
        for (const auto& [command, suffix] :
             {std::pair("Save As", "txt"), std::pair("Selected Puzzles", "txt"),
              std::pair("Save All Solutions", "txt"), std::pair("Ratings as CSV", "csv"),
              std::pair("Board as PNG", "png"), std::pair("Code as a Program", "cpp"),
              std::pair("Search Steps as Text", "txt"), std::pair("Print or Save as PDF", "pdf")})
            QTest::newRow(command) << command << suffix;
    }

    void theFinalNameIsCheckedOnce() {
        QFETCH(const QString, command);
        QFETCH(const QString, suffix);
        open(makeFile("two.txt", two));
        const QString old = makeFile("old." + suffix, "precious");
        const auto writeOverOld = [&](const QString& answer) {
            if (command.endsWith("PDF") || command == "Search Steps as Text")
                willAnswer("");
            willAnswer(path("old"));
            willAnswer(answer);
            trigger(command);
        };
        writeOverOld("Cancel");
        jobPool().waitForDone();
        QCOMPARE(contentsOf(old), "precious");
        writeOverOld("Replace");
        QTRY_VERIFY(contentsOf(old) != "precious");
        QCOMPARE(questions.size(), 2);
        QVERIFY2(questions.last().startsWith("old." + suffix + " already exists"),
                 qPrintable(questions.last()));
    }

    void anotherNameCanBeChosenInstead() {
        type("1");
        makeFile("old.txt", "precious");
        willAnswer(path("old.txt"));
        willAnswer("Choose Another Name");
        willAnswer("new");
        trigger("Save");
        QCOMPARE(contentsOf(path("old.txt")), "precious");
        QCOMPARE(puzzlesIn(path("new.txt")), std::vector{gridOf("1")});
    }

    void anExportNeverReplacesTheOpenFile() {
        const QString file = makeFile("two.txt", two);
        QVERIFY(QFile::link(file, path("link.txt")));
        open(file);
        for (const char* command : {"Selected Puzzles", "Save All Solutions"}) {
            for (const char* name : {"two", "link.txt"}) {
                willAnswer(path(name));
                willAnswer("Cancel");
                trigger(command);
                QVERIFY(questions.last().contains("is the file that you have open"));
            }
        }
        QCOMPARE(contentsOf(file), two);
    }

    void anotherLayoutSaysOnceThatCommentsAreLeftOut() {
        open(makeFile("set.txt", commented));
        willAnswer(path("set.sdk"));
        willAnswer("Save Anyway");
        trigger("Save As");
        QVERIFY(questions.value(0).endsWith("left out of the new file. They stay in set.txt."));
        type("0");
        trigger("Save");
        QCOMPARE(questions.size(), 1);
        QCOMPARE(contentsOf(path("set.txt")), commented);
    }

    void anotherLayoutInTheSameFileSaysThatCommentsAreLost() {
        open(makeFile("set.txt", commented));
        willAnswer(path("set.txt"), [this] {
            part<QFileDialog>().selectNameFilter(part<QFileDialog>().nameFilters().at(1));
        });
        willAnswer("Replace");
        willAnswer("Cancel");
        trigger("Save As");
        QVERIFY(questions.value(1).endsWith("would be lost for good."));
        QCOMPARE(contentsOf(path("set.txt")), commented);
    }

    void patternsMatchAnyLetterCaseEvenWhereTheDialogMindsIt() {
        QString filter;
        willAnswer("Cancel", [&] { filter = part<QFileDialog>().nameFilters().last(); });
        trigger("Open");
        const QStringList patterns = filter.section('(', -1).chopped(1).split(' ');
        const auto matches = [&](const QString& name) {
            return std::ranges::any_of(patterns, [&](const QString& pattern) {
                return QRegularExpression::fromWildcard(pattern, Qt::CaseSensitive)
                    .match(name)
                    .hasMatch();
            });
        };
        QVERIFY(matches("PUZZLES.TXT") && matches("game.Sdk") && !matches("letter.doc"));
    }

    void aReadOnlyFolderIsNamedAsTheCause() {
#ifdef Q_OS_LINUX
        QVERIFY(QDir(folder->path()).mkdir("locked"));
        const QString file = makeFile("locked/p.txt", two);
        open(file);
        type("0");
        constexpr auto readable = QFile::ReadOwner | QFile::ExeOwner | QFile::ReadOther |
                                  QFile::ExeOther | QFile::ReadGroup | QFile::ExeGroup;
        QVERIFY(QFile::setPermissions(file, readable | QFile::WriteOwner | QFile::WriteOther));
        QVERIFY(QFile::setPermissions(folder->path(), readable | QFile::WriteOwner));
        QVERIFY(QFile::setPermissions(path("locked"), readable));
        settingsPool().waitForDone(); // Let the settings be written before the user id changes.
        const uid_t user = getuid();
        // The user root may write even a read-only file. So if the test runs as root, it switches
        // to the user "nobody" while saving.
        const uid_t saver = user == 0 ? 65534 : user;
        QCOMPARE(setresuid(saver, saver, user), 0);
        trigger("Save");
        QCOMPARE(setresuid(user, user, user), 0);
        QVERIFY(QFile::setPermissions(path("locked"), readable | QFile::WriteOwner));
        QTRY_SHOWS("Could not save p.txt: the folder locked is read-only.");
        willAnswer(path("elsewhere.txt"));
        clickButton("Save As…");
        QCOMPARE(contentsOf(path("elsewhere.txt")), '.' + two.mid(1));
        QCOMPARE(contentsOf(file), two);
#else
        QSKIP("Needs Linux's users");
#endif
    }
};

LOWBIT_TEST(OverwriteTest)
#include "overwrite_test.moc"
