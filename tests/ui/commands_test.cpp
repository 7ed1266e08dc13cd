#include "tests/support/test_main.h"
#include "tests/support/window_fixture.h"

#include <QDir>

using namespace lowbit;

class CommandsTest : public WindowFixture {
    Q_OBJECT

    /// Returns the command's keyboard shortcuts that are the same on every desktop. If it has none,
    /// returns the platform's first shortcut for the command.
    static QString keysOf(const CommandRow& row) {
        const QList<QKeySequence>& own = row.keys.ownSequences();
        QStringList names;
        for (const QKeySequence& key : own.isEmpty() ? row.keys.sequences().mid(0, 1) : own)
            names << key.toString().replace("++", "+Plus").replace("+-", "+Minus");
        return names.join(" or ").replace("\\", "Backslash");
    }

    /// Returns a line of a Markdown table for each command of the menu that has a keyboard
    /// shortcut.
    static QString linesOf(const CommandRow& menu, const QString& prefix = {}) {
        QString lines;
        for (const CommandRow& row : menu.rows) {
            const QString name = prefix + withoutMnemonic(row.text).remove(u'…');
            if (!row.rows.empty())
                lines += linesOf(row, name + ": ");
            else if (!row.keys.sequences().isEmpty())
                lines += keysOf(row) + " | " + name + '\n';
        }
        return lines;
    }

private slots:
    void thePageOfKeysListsEveryShortcut() {
        const QString heading = "## The keys of the menus\n";
        const QString page = QString::fromUtf8(contentsOf(":/manual/keys.md"));
        QString expected = page.section(heading, 0, 0) + heading;
        for (const CommandRow& menu : CommandTable::menus())
            if (const QString lines = linesOf(menu); !lines.isEmpty())
                expected += "\nKey | " + withoutMnemonic(menu.text) + " menu\n---|---\n" + lines;

        QFile newPage(QDir::current().filePath("keys.md"));
        if (page != expected && newPage.open(QIODevice::WriteOnly))
            newPage.write(expected.toUtf8());
        QVERIFY2(page == expected,
                 qPrintable("Copy " + newPage.fileName() + " to resources/manual/keys.md"));
    }

    void aLetterWorksOnlyInItsMode() {
        paste(lineOf(wikipedia));
        for (const auto& [key, pencil, steer] : {std::tuple{Qt::Key_1, false, false},
                                                 {Qt::Key_3, false, true},
                                                 {Qt::Key_2, true, false}}) {
            press(Qt::CTRL | key);
            QCOMPARE(action("Pencil Marks")->isEnabled(), pencil);
            QCOMPARE(action("Highlight 1")->isEnabled(), pencil);
            QCOMPARE(action("Steer")->isEnabled(), steer);
        }
    }

    void aDisabledCommandStaysDisabledWhenItsModeComesBack() {
        play(wikipedia);
        QVERIFY(!action("Return to the Bookmark")->isEnabled());
        press(Qt::Key_M);
        QVERIFY(action("Return to the Bookmark")->isEnabled());
        press(Qt::CTRL | Qt::Key_1);
        press(Qt::CTRL | Qt::Key_Z);
        press(Qt::CTRL | Qt::Key_2);
        QVERIFY(!action("Return to the Bookmark")->isEnabled());
    }

    void aCommandBringsUpTheModeThatItNeeds() {
        paste(lineOf(wikipedia));
        press(Qt::Key_F8);
        QVERIFY(part<WatchMode>().isActive() && action("Watch Mode")->isChecked());
        press(Qt::CTRL | Qt::Key_K);
        QVERIFY(part<PlayMode>().isActive() && action("Play Mode")->isChecked());
    }

    void allViewsOfTheBoardShareOneCursor() {
        paste(lineOf(wikipedia));
        click({4, 4});
        press(Qt::Key_F11);
        BoardView& presented = part<Presentation>().board();
        QCOMPARE(presented.currentCell(), Cell(4, 4));
        QTest::keyClick(&presented, Qt::Key_Right);
        press(Qt::Key_Escape);
        QCOMPARE(board().currentCell(), Cell(4, 5));
    }
};

LOWBIT_TEST(CommandsTest)
#include "commands_test.moc"
