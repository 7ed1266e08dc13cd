#include "tests/support/window_fixture.h"
#include "ui/search/compare_view.h"

using namespace lowbit;

class LayoutTest : public WindowFixture {
    Q_OBJECT

    /// What is left of a 1366 by 768 screen under a title bar and a task bar.
    static constexpr QSize laptop{1366, 700};

    void resize(QSize size) const {
        window->resize(size);
        QTest::qWait(20);
        QCOMPARE(window->size(), size);
    }
    QRect placeOf(const QWidget* widget) const {
        return {widget->mapTo(window.get(), QPoint()), widget->size()};
    }

    int layouts_ = 0;

protected:
    bool eventFilter(QObject* /*watched*/, QEvent* event) override {
        layouts_ += event->type() == QEvent::LayoutRequest ? 1 : 0;
        return false;
    }

private slots:
    void theLayoutComesToRestAtEveryWidth() {
        press(Qt::CTRL | Qt::Key_3);
        bench().stage->installEventFilter(this);
        for (int width = 900; width <= 1900; width += 200) {
            resize({width, 800});
            const auto isAtRest = [this] {
                layouts_ = 0;
                QTest::qWait(40);
                return layouts_ == 0;
            };
            QVERIFY2(QTest::qWaitFor(isAtRest), qPrintable(QString::number(width)));
        }
    }

    void theBoardKeepsItsSizeBesideAList() {
        resize(laptop);
        const int alone = board().width();
        bench().opener.open(makeFile("two.txt", (lineOf(inkala) + '\n').repeated(2)));
        QTRY_SHOWS("2 puzzles");
        QTest::qWait(20);
        QVERIFY(board().width() >= 0.9 * alone);
        QCOMPARE(window->size(), laptop);
    }

    void theListMakesRoomForNamesAndRemembersADrag() {
        const auto widthWith = [this](const QByteArray& name) {
            bench().opener.open(makeFile("two.txt", (lineOf(inkala) + name + '\n').repeated(2)));
            resize(laptop);
            return bench().collection->width();
        };
        const int bare = widthWith("");
        QVERIFY(widthWith(" Monday") > bare + 50);
        QCOMPARE(widthWith(""), bare);

        QSplitterHandle* handle = window->findChild<QSplitter*>()->handle(1);
        const QPoint grip = handle->rect().center();
        QTest::mousePress(handle, Qt::LeftButton, {}, grip);
        QTest::mouseMove(handle, grip + QPoint(70, 0));
        QTest::mouseRelease(handle, Qt::LeftButton, {}, grip);
        QCOMPARE(widthWith(" Monday"), bare + 70);
        openWindow();
        QCOMPARE(widthWith(""), bare + 70);
    }

    void noButtonIsSqueezedInTheSmallestWindow() {
        paste(lineOf(wikipedia));
        QTRY_SHOWS("This is a proper puzzle");
        for (QAction* mode : bench().stage->modeActions()) {
            mode->trigger();
            window->resize(1, 700);
            QTest::qWait(20);
            for (const QToolButton* button : window->findChildren<QToolButton*>())
                if (button->isVisible() && button->defaultAction() != nullptr &&
                    button->icon().isNull())
                    QVERIFY2(button->width() >= button->sizeHint().width(),
                             qPrintable(button->text()));
        }
    }

    void aMessageMovesNeitherTheBoardNorTheWindow() {
        bench().opener.open(makeFile("two.txt", (lineOf(inkala) + '\n').repeated(2)));
        for (QAction* mode : bench().stage->modeActions()) {
            mode->trigger();
            resize(laptop);
            const QRect before = placeOf(&board());
            bench().stage->banner().warn(QString("A long message. ").repeated(7),
                                         {{"Mend", [] {}}});
            QTest::qWait(20);
            QCOMPARE(placeOf(&board()), before);
            QCOMPARE(window->size(), laptop);
            clickButton("Close");
        }
    }

    void theLensesStayWhereTheyAre_data() {
        QTest::addColumn<QSize>("size");
        QTest::newRow("laptop") << laptop;
        QTest::newRow("narrow") << QSize(1000, 800);
    }
    void theLensesStayWhereTheyAre() {
        QFETCH(const QSize, size);
        paste(lineOf(inkala));
        action("Tree")->trigger();
        resize(size);
        const QWidget* lens = window->findChild<TreeView*>();
        const QRect before = placeOf(lens);
        action("Compare")->trigger();
        QTest::qWait(20);
        QCOMPARE(placeOf(window->findChild<CompareView*>()), before);
    }

    void aWideWindowGivesTheTreeItsHeightAndCanShrinkAgain() {
        press(Qt::CTRL | Qt::Key_3);
        resize(laptop);
        QVERIFY(window->findChild<TreeView*>()->height() > 0.8 * board().height());
        resize({900, 700});
        QVERIFY(!placeOf(&board()).intersects(placeOf(bench().search.panel())));
    }
};

QTEST_MAIN(LayoutTest)
#include "layout_test.moc"
