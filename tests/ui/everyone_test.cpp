#include "core/wording/logic_text.h"
#include "tests/support/test_main.h"
#include "tests/support/window_fixture.h"
#include "ui/help/manual_search.h"
#include "ui/help/translation.h"
#include "ui/parts/announcement.h"
#include "ui/theme/theme.h"

#include <QAccessible>
#include <QDirIterator>
#include <QMenuBar>
#include <QTextBlock>
#include <QTextBrowser>
#include <QToolButton>

#include <cmath>

using namespace lowbit;

class EveryoneTest : public WindowFixture {
    Q_OBJECT

    /// Returns the contrast ratio of two colours, as the Web Content Accessibility Guidelines (WCAG
    /// 2) define it.
    static double contrast(const QColor& a, const QColor& b) {
        const auto luminance = [](const QColor& colour) {
            const auto linear = [](double value) {
                return value <= 0.04045 ? value / 12.92 : std::pow((value + 0.055) / 1.055, 2.4);
            };
            return 0.2126 * linear(colour.redF()) + 0.7152 * linear(colour.greenF()) +
                   0.0722 * linear(colour.blueF()) + 0.05;
        };
        return std::max(luminance(a) / luminance(b), luminance(b) / luminance(a));
    }

    /// Returns the menu items whose mnemonic (the letter after "&") is already used by an earlier
    /// item of the same menu.
    QStringList repeatedMnemonics() const {
        QList<QWidget*> menus{window->menuBar()};
        for (QMenu* menu : window->findChildren<QMenu*>())
            menus << menu;
        QStringList repeated;
        for (const QWidget* menu : std::as_const(menus)) {
            QSet<QKeySequence> taken;
            for (const QAction* action : menu->actions()) {
                const QKeySequence key = QKeySequence::mnemonic(action->text());
                if (!key.isEmpty() && taken.contains(key))
                    repeated << action->text();
                taken << key;
            }
        }
        return repeated;
    }

    /// Switches to each mode once, because a mode's panel is added to the window only when the mode
    /// is first used.
    void visitEveryMode() const {
        for (const Qt::Key key : {Qt::Key_J, Qt::Key_3, Qt::Key_2, Qt::Key_1})
            press(Qt::CTRL | key);
    }

private slots:
    void everyInkIsLegibleOnEverySurface() {
        for (const Theme& theme : {Theme::light(), Theme::dark()}) {
            for (const QColor& ink :
                 {theme.ink, theme.muted, theme.accent, theme.guess, theme.danger, theme.success})
                for (const QColor& surface :
                     {theme.window, theme.paper, theme.shade, theme.peerFill, theme.accentFill,
                      theme.guessFill, theme.dangerFill, theme.successFill})
                    QVERIFY2(contrast(ink, surface) >= 4.5,
                             qPrintable(ink.name() + " on " + surface.name()));
            for (const QColor& tint : theme.tints)
                for (const QColor& ink : {theme.ink, theme.muted, theme.accent, theme.guess})
                    QVERIFY2(contrast(ink, tint) >= 4.5,
                             qPrintable(ink.name() + " on " + tint.name()));
            for (const QColor& heat : {theme.cool, theme.warm, theme.hot})
                QVERIFY(contrast(theme.ink, heat) >= 4.5);
        }
    }

    void themesSwitchLive() {
        trigger("Dark");
        QCOMPARE(paper(), Theme::dark().paper);
        trigger("Follow the System"); // The test platform's theme is light.
        QCOMPARE(paper(), Theme::light().paper);
    }

    void aScreenReaderHearsEachCell() {
        paste(lineOf(inkala));
        press(Qt::CTRL | Qt::Key_3);
        part<PlaybackController>().goTo(12129);
        QAccessibleTableInterface* table =
            QAccessible::queryAccessibleInterface(&board())->tableInterface();
        QTRY_COMPARE(table->cellAt(3, 4)->text(QAccessible::Name),
                     "row 4, column 5, empty, candidates 3 and 6");
        QCOMPARE(table->cellAt(0, 0)->text(QAccessible::Name), "row 1, column 1, clue 8");
    }

    void aScreenReaderHearsEachMessageAsANotification() {
        // Qt sends no accessibility events unless a screen reader listens. So the test reads the
        // notification widget that the events would refer to.
        const auto notification = [this] {
            QAccessibleInterface* top = QAccessible::queryAccessibleInterface(window.get());
            QStringList names;
            for (int child = 0; child < top->childCount(); ++child)
                if (top->child(child)->role() == QAccessible::Notification)
                    names << top->child(child)->text(QAccessible::Name);
            return names.join('|');
        };
        announce(board(), "Said once");
        QCOMPARE(notification(), "Said once");
        part<Notifier>().warn("Could not save");
        QCOMPARE(notification(), "Could not save");
        QCOMPARE(window->focusWidget(), &board());

        announce(board(), "Said once");
        announce(part<CollectionPanel>(), "Out of sight");
        QCOMPARE(notification(), "Could not save");
        announceAgain(board(), "Said once");
        QCOMPARE(notification(), "Said once");
    }

    void functionKeysGiveHintsAndSetTheSpeed() {
        play(wikipedia);
        const auto askForMore = [this] {
            press(Qt::Key_F4);
            return action("Apply Step")->isEnabled();
        };
        QTRY_VERIFY(askForMore());
        press(Qt::SHIFT | Qt::Key_F4);
        QCOMPARE(document().position().entries.filled().size(), 1);

        const Pace& pace = part<PlaybackController>().pace();
        const std::size_t speed = pace.speed();
        press(Qt::Key_F6);
        QCOMPARE(pace.speed(), speed + 1);
        press(Qt::SHIFT | Qt::Key_F6);
        QCOMPARE(pace.speed(), speed);
    }

    void noTwoEntriesOfAMenuShareALetter() { QCOMPARE(repeatedMnemonics().join('|'), ""); }

    void everyButtonIsACommandAndHasATooltip() {
        visitEveryMode();
        QSet<const QAction*> inMenus;
        QSet<QKeySequence> keys;
        for (const QMenu* menu : window->findChildren<QMenu*>())
            for (const QAction* action : menu->actions() + QList{menu->menuAction()})
                inMenus << action;
        for (const QAction* action : window->actions())
            inMenus << action;
        for (const QAction* action : std::as_const(inMenus)) {
            for (const QKeySequence& key : action->shortcuts()) {
                QVERIFY2(!keys.contains(key), qPrintable(key.toString()));
                keys << key;
            }
        }
        int buttons = 0;
        for (const QToolButton* button : window->findChildren<QToolButton*>()) {
            if (!button->property("role").isValid())
                continue; // A button without a role was made by Qt, not by Lowbit.
            ++buttons;
            QVERIFY2(!button->toolTip().isEmpty(), qPrintable(button->text()));
            // The buttons that copy a solver's input and output belong to their panes.
            QVERIFY2(button->defaultAction() == nullptr ||
                         button->parent()->inherits("lowbit::StreamPane") ||
                         inMenus.contains(button->defaultAction()),
                     qPrintable(button->text()));
        }
        QVERIFY(buttons > 40);
    }

    void theManualOpensAndCoversEveryTechnique() {
        press(Qt::Key_F1);
        auto* browser = window->findChild<QTextBrowser*>();
        QVERIFY(browser->isVisible() && browser->toPlainText().contains("Techniques"));
        emit part<PlayMode>().manualWanted(Technique::XWing);
        const QString top = browser->cursorForPosition({40, 20}).block().text();
        QVERIFY2(top.contains("X-wing"), qPrintable(top));
        const QVariant picture = browser->document()->resource(QTextDocument::ImageResource,
                                                               QUrl("techniques/x-wing.png"));
        QCOMPARE(picture.value<QPixmap>().deviceIndependentSize().width(), 456);
        for (const TechniqueRow& row : techniqueTable()) {
            emit part<PlayMode>().manualWanted(row.technique);
            // The manual has scrolled to the technique's section, so the first "Rating:" line in
            // view must name the technique. The section "nested chains" is an exception. It is too
            // near the end of the page to scroll to the top, so the page's last "Rating:" line is
            // checked instead.
            const int from = browser->cursorForPosition({40, 20}).position();
            const QString rest = browser->toPlainText().mid(from);
            const QString ratings =
                rest.section("Rating:", row.isNested() ? -1 : 1, row.isNested() ? -1 : 1)
                    .section('\n', 0, 0);
            QVERIFY2(ratings.contains(row.keyword.data()), row.keyword.data());
        }
    }

    void everyLinkOfTheManualLeadsToAPage() {
        const QRegularExpression linkTarget(R"(\]\(([^)#]+)(?:#([^)]+))?)");
        QSet<QString> headings;
        for (const ManualSection& section : manualSections())
            headings << ":/manual/" + section.page + ".md#" + anchorOf(section.heading);
        int links = 0;
        for (QDirIterator pages(":/manual", {"*.md"}, QDir::Files, QDirIterator::Subdirectories);
             pages.hasNext();) {
            const QFileInfo page = pages.nextFileInfo();
            for (const auto& link : linkTarget.globalMatch(contentsOf(page.filePath()))) {
                const QString target = QDir::cleanPath(page.dir().filePath(link.captured(1)));
                QVERIFY2(QFile::exists(target), qPrintable(page.fileName() + ": " + target));
                QVERIFY2(link.captured(2).isEmpty() ||
                             headings.contains(target + '#' + link.captured(2)),
                         qPrintable(page.fileName() + ": " + link.captured()));
                ++links;
            }
        }
        QVERIFY(links > 50);
    }

    void techniquesAreNamedInChinese() {
        if (!QFile::exists(":/translations"))
            QSKIP("Built without Qt's Linguist tools");
        QObject translation;
        installTranslation(QLocale("zh_CN"), translation);
        QCOMPARE(LogicText::name(Technique::HiddenSingle), "隐性唯一数");
    }

    void thePanelMySolverIsTranslated() {
        if (!QFile::exists(":/translations"))
            QSKIP("Built without Qt's Linguist tools");
        QObject translation;
        installTranslation(QLocale("zh_CN"), translation);
        openWindow();
        press(Qt::CTRL | Qt::Key_J);
        QTRY_SHOWS("命令");
    }

    void theWindowSpeaksChinese() {
        if (!QFile::exists(":/translations"))
            QSKIP("Built without Qt's Linguist tools");
        for (const auto& [locale, verdict] :
             {std::pair("zh_CN", "唯一解"), std::pair("zh_SG", "唯一解"),
              std::pair("zh_TW", "One solution")}) {
            QObject translation;
            installTranslation(QLocale(locale), translation);
            openWindow();
            paste(lineOf(inkala));
            QTRY_SHOWS(verdict);
            visitEveryMode();
            QCOMPARE(repeatedMnemonics().join('|'), "");
            for (const auto* button : window->findChildren<QToolButton*>())
                QVERIFY2(!button->text().contains(QRegularExpression(R"(\([A-Z]\))")),
                         qPrintable(button->text()));
            document().undoStack().undo();
        }
    }
};

LOWBIT_TEST(EveryoneTest)
#include "everyone_test.moc"
