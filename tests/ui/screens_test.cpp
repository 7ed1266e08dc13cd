// Tests that every mode fits on common screens, in both languages and both themes, even while the
// list of puzzles and a message are shown.

#include "tests/support/solver_fixture.h"
#include "tests/support/test_main.h"
#include "ui/code/code_view.h"
#include "ui/help/translation.h"
#include "ui/parts/banner.h"
#include "ui/window/message_strip.h"

#include <QScrollBar>

using namespace lowbit;

class ScreensTest : public SolverFixture {
    Q_OBJECT

    /// Whether the widget's text needs more room than the widget has.
    static bool cutsItsText(const QWidget& widget) {
        if (const auto* label = qobject_cast<const QLabel*>(&widget))
            return label->wordWrap() ? label->heightForWidth(label->width()) > label->height()
                                     : label->sizeHint().width() > label->width();
        const auto* button = qobject_cast<const QAbstractButton*>(&widget);
        return button != nullptr && button->icon().isNull() &&
               (std::min(button->sizeHint().width(),
                         button->fontMetrics().horizontalAdvance(button->text()) + 16) >
                    button->width() ||
                button->sizeHint().height() > button->height());
    }

    static bool sticksOut(const QWidget& widget) {
        for (const QWidget* outer = widget.parentWidget(); outer != nullptr;
             outer = outer->parentWidget())
            if (!outer->rect().contains({widget.mapTo(outer, QPoint()), widget.size()}))
                return true;
        return false;
    }

    static bool isCode(const QAbstractScrollArea& area) {
        return area.viewport()->findChild<CodeView*>({}, Qt::FindDirectChildrenOnly) != nullptr;
    }

    /// Names each label or button that is clipped, and each panel that has to scroll.
    QStringList flaws() const {
        QStringList found;
        for (const QWidget* widget : window->findChildren<QWidget*>()) {
            if (!widget->isVisible())
                continue;
            const QString text = widget->property("text").toString();
            if (!text.isEmpty() && (cutsItsText(*widget) || sticksOut(*widget)))
                found << "clipped: " + text;
            // A long list and the code may scroll up and down. A learner's own text may also scroll
            // sideways. Nothing else may scroll.
            if (const auto* area = qobject_cast<const QAbstractScrollArea*>(widget);
                area != nullptr && !area->inherits("QPlainTextEdit"))
                if (area->horizontalScrollBar()->isVisible() ||
                    (area->inherits("QScrollArea") && !isCode(*area) &&
                     area->verticalScrollBar()->isVisible()))
                    found << QString("scrolls: ") + area->metaObject()->className() + ' ' +
                                 area->accessibleName();
        }
        return found;
    }

    /// Returns the rectangles of the board and of every button that is not part of the message.
    QList<QRect> places() const {
        QList<QRect> all{{board().mapTo(window.get(), QPoint()), board().size()}};
        for (const QAbstractButton* button : window->findChildren<QAbstractButton*>())
            if (button->isVisible() && qobject_cast<Banner*>(button->parentWidget()) == nullptr)
                all << QRect(button->mapTo(window.get(), QPoint()), button->size());
        return all;
    }

    /// Adds the flaws of what the window shows now, with and without a message, to `found_`.
    void inspect(const QString& screen, QSize size) {
        jobPool().waitForDone();
        part<Notifier>().clear();
        waitForLayout();
        QStringList found = flaws();
        if (window->size() != size)
            found << QString("the window is %1 by %2").arg(window->width()).arg(window->height());
        if (size.width() >= 1366 && board().width() < 430)
            found << QString("the board is %1 wide").arg(board().width());
        if (const auto* code = window->findChild<CodeView*>();
            code != nullptr && code->isVisible() &&
            !(QRegion(code->solveRect()) - code->visibleRegion()).isEmpty())
            found << "solve() is cut off";

        const QList<QRect> before = places();
        part<Notifier>().warn(QString("A long message. ").repeated(10), {{"Mend", [] {}}});
        waitForLayout();
        found << flaws();
        if (part<MessageStrip>().geometry().intersects(window->centralWidget()->geometry()))
            found << "a message covers something";
        if (const QList<QRect> during = places(); during != before) {
            // A background job may have changed the window meanwhile. The message is the cause only
            // if the window changes again without it.
            part<Notifier>().clear();
            waitForLayout();
            if (places() != during)
                found << "a message moves something";
        }
        found.removeDuplicates();
        for (const QString& flaw : std::as_const(found))
            found_ << screen + ": " + flaw;
    }

    QStringList found_;

private slots:
    void everyModeFits_data() {
        QTest::addColumn<QSize>("size");
        QTest::addColumn<QString>("language");
        QTest::addColumn<int>("puzzles");
        // Each size is a screen's size minus a title bar and a task bar. A screen of 1920 by 1080
        // pixels that is scaled to 150% counts as 1280 by 720.
        for (const QSize size : {QSize(1366, 700), QSize(1920, 1000), QSize(1280, 660)})
            for (const char* language : {"en", "zh_CN"})
                for (const int puzzles : {1, 7, 200})
                    QTest::addRow("%d wide, %s, %d puzzles", size.width(), language, puzzles)
                        << size << language << puzzles;
    }

    void everyModeFits() {
        QFETCH(const QSize, size);
        QFETCH(const QString, language);
        QFETCH(const int, puzzles);
        QObject translation;
        installTranslation(QLocale(language), translation);
        openWindow();
        found_.clear();
        // The theme does not affect any size. So each test case uses just one of the two themes.
        part<Commands>().list(CommandId::Themes).at(puzzles == 7 ? 2 : 1)->trigger();
        window->resize(size);
        inspect("start", size);

        open(makeFile("puzzles.txt", (lineOf(wikipedia) + " Monday\n").repeated(puzzles)));
        QTRY_VERIFY(part<Diagnoser>().findings().grade &&
                    (puzzles == 1 || part<CollectionChecker>().isFinished()));
        inspect("Edit", size);
        run(CommandId::Solve);
        QTRY_COMPARE(shown(), wikipediaSolved);
        inspect("solved", size);

        run(CommandId::StepForward);
        QTRY_VERIFY(shown().filled().size() == wikipedia.filled().size() + 1);
        inspect("Watch", size);
        run(CommandId::ShowDebugger);
        for (QAction* view : part<Commands>().list(CommandId::SearchViews)) {
            if (!view->isVisible())
                continue;
            view->trigger();
            inspect(view->text(), size);
        }

        run(CommandId::PlayMode);
        inspect("Play", size);
        const auto askForMore = [this] {
            run(CommandId::Hint);
            return part<Commands>().action(CommandId::ApplyStep)->isEnabled();
        };
        QTRY_VERIFY(askForMore());
        inspect("hint", size);
        run(CommandId::MoreTools);
        inspect("tools", size);
        QVERIFY2(found_.isEmpty(), qPrintable(found_.join('|')));
    }

    void mySolverFits_data() {
        QTest::addColumn<QSize>("size");
        QTest::addColumn<QString>("language");
        QTest::addRow("1366 wide, en") << QSize(1366, 700) << "en";
        QTest::addRow("1280 wide, zh_CN") << QSize(1280, 660) << "zh_CN";
    }

    void mySolverFits() {
        QFETCH(const QSize, size);
        QFETCH(const QString, language);
        QObject translation;
        installTranslation(QLocale(language), translation);
        openWindow();
        found_.clear();
        window->resize(size);
        const auto inspectSource = [&](const QString& screen, const SourceView& view) {
            inspect(screen, size);
            const int lines = view.viewport()->height() / view.fontMetrics().lineSpacing();
            if (lines < (size.width() >= 1366 ? 15 : 12))
                found_ << QString("%1: the source has %2 lines").arg(screen).arg(lines);
        };
        run(CommandId::SolverMode);
        inspect("invitation", size);

        QVERIFY(QDir(folder->path()).mkdir("class"));
        open(makeFile("class/" + QString("a long name ").repeated(5) + ".py", wrongSolver));
        judgeOnly(testPuzzle);
        inspectSource("opened", source());
        const QPoint sourceBefore = source().mapTo(window.get(), QPoint());
        runSolver();
        inspectSource("judged", source());
        QCOMPARE(source().mapTo(window.get(), QPoint()), sourceBefore);
        part<Commands>().list(CommandId::SolverViews).at(2)->trigger();
        inspect("input and output", size);

        watchSolver();
        QTRY_VERIFY_WITH_TIMEOUT(stepper().variables(), 60'000);
        inspectSource("watched", part<RunningSource>());
        for (QAction* view : part<Commands>().list(CommandId::SearchViews).mid(1, 3)) {
            view->trigger();
            inspect("watched, " + view->text(), size);
        }

        makeFile("class/right.py", rightSolver);
        open(path("class"));
        QTRY_COMPARE(session().solvers().size(), 2U);
        inspect("table", size);
        QVERIFY2(found_.isEmpty(), qPrintable(found_.join('|')));
    }
};

LOWBIT_TEST(ScreensTest)
#include "screens_test.moc"
