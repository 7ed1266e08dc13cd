// Tests that a user can find a command, a page of the manual, a setting or a recent file without
// knowing the menus.

#include "tests/support/test_main.h"
#include "tests/support/window_fixture.h"
#include "ui/commands/command_palette.h"
#include "ui/commands/command_search.h"
#include "ui/help/about_dialog.h"
#include "ui/help/manual_window.h"
#include "ui/help/translation.h"
#include "ui/window/preferences_dialog.h"

#include <QCheckBox>
#include <QListWidget>
#include <QMenuBar>
#include <QTextBlock>
#include <QTextBrowser>
#include <QTreeWidget>

using namespace lowbit;

class FindingTest : public WindowFixture {
    Q_OBJECT

    void typeInPalette(const QString& query) {
        leaveDialogsOpen();
        press(Qt::CTRL | Qt::SHIFT | Qt::Key_P);
        auto* palette = qobject_cast<CommandPalette*>(QApplication::activeModalWidget());
        QVERIFY(palette != nullptr && QTest::qWaitForWindowActive(palette));
        QTest::keyClicks(palette->focusWidget(), query);
    }
    static void pressInDialog(Qt::Key key) {
        QTest::keyClick(QApplication::activeModalWidget()->focusWidget(), key);
    }

private slots:
    void thereAreSixShortMenus() {
        QCOMPARE(window->menuBar()->actions().size(), 6);
        for (const QAction* menu : window->menuBar()->actions())
            QVERIFY2(menu->menu()->actions().size() <= 17, qPrintable(menu->text()));
    }

    void thePaletteFindsEveryMenuItemByItsName() {
        const std::vector<Commands::Listed> all = part<Commands>().all();
        QVERIFY(all.size() > 150);
        for (const QMenu* menu : window->findChildren<QMenu*>(Qt::FindDirectChildrenOnly))
            for (QAction* item : menu->actions()) {
                if (item->isSeparator() || item->menu() != nullptr || !item->isVisible())
                    continue;
                const auto found = commandsMatching(all, withoutMnemonic(item->text()));
                QVERIFY2(std::ranges::count(found, item, &Commands::Listed::action) == 1,
                         qPrintable(item->text()));
            }
    }

    void thePaletteRunsTheBestMatch() {
        paste(lineOf(wikipedia));
        typeInPalette("SOLVE");
        pressInDialog(Qt::Key_Return);
        QTRY_COMPARE(shown(), wikipediaSolved);
    }

    void thePaletteSwitchesToTheModeOfACommand() {
        paste(lineOf(wikipedia));
        typeInPalette("marks pencil");
        pressInDialog(Qt::Key_Return);
        QVERIFY(part<PlayMode>().isActive());
        QVERIFY(action("Pencil Marks")->isChecked());
    }

    void theArrowKeysChooseAnotherMatch() {
        typeInPalette("theme");
        pressInDialog(Qt::Key_Down);
        pressInDialog(Qt::Key_Down);
        pressInDialog(Qt::Key_Return);
        QCOMPARE(paper(), Theme::dark().paper);
    }

    void thePaletteRunsNothingThatIsDisabledOrUnknown() {
        for (const auto& [query, says] :
             {std::pair{"next puzzle", "cannot be used"}, {"xyzzy", "No command"}}) {
            typeInPalette(query);
            pressInDialog(Qt::Key_Return);
            QVERIFY(QApplication::activeModalWidget() != nullptr);
            QVERIFY(visibleText().contains(says));
            pressInDialog(Qt::Key_Escape);
        }
    }

    void theManualCanBeSearched() {
        press(Qt::Key_F1);
        auto& manual = part<ManualWindow>();
        QTRY_COMPARE(QApplication::activeWindow(), &manual);
        QTest::keyClick(manual.focusWidget(), Qt::Key_F, Qt::ControlModifier);
        QTest::keyClicks(manual.focusWidget(), "SKYSCRAPER");
        QVERIFY(manual.findChild<QListWidget*>()->isVisible());
        QTest::keyClick(manual.focusWidget(), Qt::Key_Return);
        auto* page = manual.findChild<QTextBrowser*>();
        QVERIFY(page->isVisible() && !page->extraSelections().isEmpty());
        const QString top = page->cursorForPosition({40, 20}).block().text();
        QVERIFY2(top.contains("skyscraper", Qt::CaseInsensitive), qPrintable(top));

        QTest::keyClick(manual.focusWidget(), Qt::Key_F, Qt::ControlModifier);
        QTest::keyClicks(manual.focusWidget(), "<b>xyzzy");
        QTest::keyClick(manual.focusWidget(), Qt::Key_Return);
        QVERIFY(manual.findChild<QListWidget*>()->item(0)->text().startsWith("No page"));
    }

    void preferencesAreRemembered() {
        leaveDialogsOpen();
        trigger("Preferences");
        const auto choices = part<PreferencesDialog>().findChildren<QComboBox*>();
        QTest::keyClick(choices.at(0), Qt::Key_End);
        QCOMPARE(paper(), Theme::dark().paper);
        QTest::keyClick(choices.at(1), Qt::Key_End);
        for (QCheckBox* option : part<PreferencesDialog>().findChildren<QCheckBox*>())
            QTest::keyClick(option, Qt::Key_Space);
        openWindow();
        QCOMPARE(windowLocale().name(), "zh_CN");
        QVERIFY(action("Dark")->isChecked() && action("Name the Hardest Technique")->isChecked());
        QVERIFY(!action("Show Timer")->isChecked());
    }

    void aboutNamesTheVersionsAndLeadsToTheChanges() {
        leaveDialogsOpen();
        trigger("About Lowbit");
        QTRY_SHOWS(QString("on Qt ") + qVersion());
        clickButton("What Has Changed");
        QVERIFY(window->findChild<QTextBrowser*>()->toPlainText().startsWith("What has changed"));
    }

    void theStartCardOffersRecentFilesAndGames() {
        open(makeFile("gone.txt", lineOf(inkala)));
        open(makeFile("two.txt", (lineOf(inkala) + '\n').repeated(2)));
        open(makeFile("<b>game.sdk", write({{wikipedia, gridOf("..4")}}, Layout::Sdk)));
        QVERIFY(QFile::remove(path("gone.txt")));
        openWindow();
        auto* recent = part<StartCard>().findChild<QTreeWidget*>();
        QTRY_COMPARE(recent->topLevelItemCount(), 2);
        QCOMPARE(recent->topLevelItem(0)->text(0), "<b>game.sdk");
        QCOMPARE(recent->topLevelItem(0)->text(1), "Game, with 1 of 51 cells filled");
        QCOMPARE(recent->topLevelItem(1)->text(1), "2 puzzles");
        waitForLayout();
        QTest::mouseClick(recent->viewport(), Qt::LeftButton, {},
                          recent->visualItemRect(recent->topLevelItem(0)).center());
        waitForFiles();
        QVERIFY(part<PlayMode>().isActive());
        QCOMPARE(document().position().entries, gridOf("..4"));
    }
};

LOWBIT_TEST(FindingTest)
#include "finding_test.moc"
