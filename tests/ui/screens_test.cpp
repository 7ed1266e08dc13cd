// Every mode fits the common screens, in both languages and themes, with a list and a message.

#include "tests/support/test_main.h"
#include "tests/support/window_fixture.h"
#include "ui/help/translation.h"
#include "ui/parts/banner.h"
#include "ui/window/message_strip.h"

#include <QScrollBar>

using namespace lowbit;

class ScreensTest : public WindowFixture {
    Q_OBJECT

    /// Whether the widget's text needs more room than the widget has.
    static bool cutsItsText(const QWidget& widget) {
        if (const auto* label = qobject_cast<const QLabel*>(&widget))
            return label->wordWrap() ? label->heightForWidth(label->width()) > label->height()
                                     : label->sizeHint().width() > label->width();
        const auto* button = qobject_cast<const QAbstractButton*>(&widget);
        return button != nullptr && button->icon().isNull() &&
               (button->sizeHint().width() > button->width() ||
                button->sizeHint().height() > button->height());
    }

    static bool sticksOut(const QWidget& widget) {
        for (const QWidget* outer = widget.parentWidget(); outer != nullptr;
             outer = outer->parentWidget())
            if (!outer->rect().contains({widget.mapTo(outer, QPoint()), widget.size()}))
                return true;
        return false;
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
            // A long list may scroll up and down. Nothing else may scroll.
            if (const auto* area = qobject_cast<const QAbstractScrollArea*>(widget))
                if (area->horizontalScrollBar()->isVisible() ||
                    (area->inherits("QScrollArea") && area->verticalScrollBar()->isVisible()))
                    found << QString("scrolls: ") + area->metaObject()->className() + ' ' +
                                 area->accessibleName();
        }
        return found;
    }

    /// Returns where the board and every button outside the message are.
    QList<QRect> places() const {
        QList<QRect> all{{board().mapTo(window.get(), QPoint()), board().size()}};
        for (const QAbstractButton* button : window->findChildren<QAbstractButton*>())
            if (button->isVisible() && qobject_cast<Banner*>(button->parentWidget()) == nullptr)
                all << QRect(button->mapTo(window.get(), QPoint()), button->size());
        return all;
    }

    void verifyScreen(const char* name, QSize size) const {
        jobPool().waitForDone();
        part<Notifier>().clear();
        waitForLayout();
        QVERIFY2(window->size() == size, name);
        QVERIFY2(flaws().isEmpty(), qPrintable(name + (": " + flaws().join('|'))));
        if (size.width() >= 1366)
            QVERIFY2(board().width() >= 430,
                     qPrintable(name + (": " + QString::number(board().width()))));

        const QList<QRect> before = places();
        part<Notifier>().warn(QString("A long message. ").repeated(10), {{"Mend", [] {}}});
        waitForLayout();
        QVERIFY2(places() == before, name);
        QVERIFY2(flaws().isEmpty(), qPrintable(name + (", message: " + flaws().join('|'))));
        const QWidget* strip = window->findChild<MessageStrip*>();
        QVERIFY2(!strip->geometry().intersects(window->centralWidget()->geometry()), name);
    }

    void run(CommandId id) const { part<Commands>().action(id)->trigger(); }

private slots:
    void everyModeFits_data() {
        QTest::addColumn<QSize>("size");
        QTest::addColumn<QString>("language");
        QTest::addColumn<int>("puzzles");
        // Each size is what is left of a screen under a title bar and a task bar. A screen of 1920
        // by 1080 at 150% has the room of 1280 by 720.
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
        // A theme changes no size, so the rows take turns with the two themes.
        part<Commands>().list(CommandId::Themes).at(puzzles == 7 ? 2 : 1)->trigger();
        window->resize(size);
        verifyScreen("start", size);

        open(makeFile("puzzles.txt", (lineOf(wikipedia) + " Monday\n").repeated(puzzles)));
        QTRY_VERIFY(part<Diagnoser>().findings().grade && part<CollectionChecker>().isFinished());
        verifyScreen("Edit", size);
        run(CommandId::Solve);
        QTRY_COMPARE(shown(), wikipediaSolved);
        verifyScreen("solved", size);

        run(CommandId::StepForward);
        QTRY_VERIFY(shown().filled().size() == wikipedia.filled().size() + 1);
        verifyScreen("Watch", size);
        run(CommandId::ShowDebugger);
        for (QAction* view : part<Commands>().list(CommandId::SearchViews)) {
            if (!view->isVisible())
                continue;
            view->trigger();
            verifyScreen(qPrintable(view->text()), size);
        }

        run(CommandId::PlayMode);
        verifyScreen("Play", size);
        const auto askForMore = [this] {
            run(CommandId::Hint);
            return part<Commands>().action(CommandId::ApplyStep)->isEnabled();
        };
        QTRY_VERIFY(askForMore());
        verifyScreen("hint", size);
        run(CommandId::MoreTools);
        verifyScreen("tools", size);
    }
};

LOWBIT_TEST(ScreensTest)
#include "screens_test.moc"
