#include "tests/support/test_main.h"
#include "tests/support/window_fixture.h"
#include "ui/charts/compare_view.h"
#include "ui/search/position_label.h"

#include <QScrollBar>
#include <QSplitter>

using namespace lowbit;

class LayoutTest : public WindowFixture {
    Q_OBJECT

    /// The space that is left on a 1366 by 768 screen, without a title bar and a task bar.
    static constexpr QSize laptop{1366, 700};

    void resize(QSize size) const {
        window->resize(size);
        waitForLayout();
        QCOMPARE(window->size(), size);
    }
    QRect placeOf(const QWidget* widget) const {
        return {widget->mapTo(window.get(), QPoint()), widget->size()};
    }

private slots:
    void theLayoutComesToRestAtEveryWidth() {
        press(Qt::CTRL | Qt::Key_3);
        for (int width = 900; width <= 1900; width += 200)
            resize({width, 800}); // resize() fails if the layout never stops changing.
    }

    void theBoardKeepsMostOfItsSizeBesideAList() {
        resize(laptop);
        const int alone = board().width();
        open(makeFile("two.txt", (lineOf(inkala) + '\n').repeated(2)));
        QTRY_SHOWS("2 puzzles");
        waitForLayout();
        QVERIFY(board().width() >= 0.8 * alone);
        QCOMPARE(window->size(), laptop);
    }

    void aLaptopShowsTheTechniqueAndEveryVerdictWithoutScrolling() {
        open(makeFile("many.txt",
                      (lineOf(wikipedia) + '\n' + lineOf(impossible) + '\n').repeated(15)));
        resize(laptop);
        const QTableView& table = part<CollectionTable>();
        const auto text = [&](int row, int column) {
            return table.model()->index(row, column).data().toString();
        };
        QTRY_COMPARE(text(0, CollectionModel::Hardest), "Hidden single");
        QCOMPARE(table.horizontalScrollBar()->maximum(), 0);
        QVERIFY(table.columnWidth(CollectionModel::Hardest) >
                table.fontMetrics().horizontalAdvance("Direct hidden pair"));
        QVERIFY(table.isColumnHidden(CollectionModel::Status));
        QCOMPARE(text(1, CollectionModel::Difficulty), "No solution");

        resize({1920, 1000});
        open(path("many.txt"));
        QTRY_COMPARE(text(1, CollectionModel::Status), "No solution");
        QTRY_VERIFY(!table.isColumnHidden(CollectionModel::Status));
        QTRY_COMPARE(text(1, CollectionModel::Difficulty), "");
    }

    void aNarrowWindowStillSaysWhichStepItIs() {
        paste(lineOf(inkala));
        press(Qt::CTRL | Qt::Key_End);
        resize({900, 700});
        const QLabel& label = part<PositionLabel>();
        QTRY_VERIFY2(label.text().contains(QRegularExpression(R"(^Step ([\d,]{5,}) of \1)")),
                     qPrintable(label.text()));
        QVERIFY(label.fontMetrics().horizontalAdvance(label.text()) <= label.width());
    }

    void theListMakesRoomForNamesAndRemembersADrag() {
        const auto widthWith = [this](const QByteArray& name) {
            open(makeFile("two.txt", (lineOf(inkala) + name + '\n').repeated(2)));
            resize(laptop);
            return part<CollectionPanel>().width();
        };
        const int bare = widthWith("");
        QVERIFY(widthWith(" Monday") > bare + 30);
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
        for (QAction* mode : part<Commands>().actions(
                 {CommandId::EditMode, CommandId::PlayMode, CommandId::WatchMode})) {
            mode->trigger();
            window->resize(1, 1);
            part<Notifier>().warn(QString("A long message. ").repeated(7));
            waitForLayout();
            for (const QToolButton* button : window->findChildren<QToolButton*>())
                if (button->isVisible() && button->defaultAction() != nullptr &&
                    button->icon().isNull())
                    QVERIFY2(button->width() >=
                                     std::max(button->sizeHint().width(), button->minimumWidth()) &&
                                 button->height() >= button->sizeHint().height(),
                             qPrintable(button->text()));
        }
    }

    void walkingAPathMovesNeitherTheBoardNorItsButtons() {
        open(makeFile("two.txt", (lineOf(escargot) + '\n').repeated(2)));
        press(Qt::CTRL | Qt::Key_2);
        resize({1200, 700});
        const QRect before = placeOf(&board());
        trigger("All Steps to the End");
        clickButton("Show It");
        QTRY_VERIFY_WITH_TIMEOUT(visibleText().contains("Step 1 of"), 120'000);
        waitForLayout();
        const QRect next = placeOf(button("›"));
        QVERIFY(action("Next Step")->isEnabled());
        while (action("Next Step")->isEnabled()) {
            clickButton("›");
            waitForLayout();
            QCOMPARE(placeOf(&board()), before);
            QCOMPARE(placeOf(button("›")), next);
        }
    }

    void aFirstNameDoesNotWidenTheList() {
        open(makeFile("two.txt", (lineOf(inkala) + '\n').repeated(2)));
        resize(laptop);
        const QRect before = placeOf(&board());
        document().edit(Puzzle{{inkala}, "Monday"}, {});
        waitForLayout();
        QCOMPARE(placeOf(&board()), before);
    }

    void theSecondClickOfADoubleClickNeverLandsOnSomethingNew() {
        int taken = 0;
        const auto offerMore = [&] {
            part<Notifier>().inform("Second", {{"Take", [&] { ++taken; }}});
        };
        part<Notifier>().inform("First", {{"Take", offerMore}});
        waitForLayout();
        const QPoint at = placeOf(button("Take")).center();
        const auto clickAs = [&](QEvent::Type press) {
            QWidget* widget = window->childAt(at);
            for (const QEvent::Type type : {press, QEvent::MouseButtonRelease}) {
                QMouseEvent event(type, widget->mapFrom(window.get(), at), window->mapToGlobal(at),
                                  Qt::LeftButton, type == press ? Qt::LeftButton : Qt::NoButton,
                                  {});
                QSpontaneKeyEvent::setSpontaneous(&event);
                qApp->notify(widget, &event);
            }
        };
        clickAs(QEvent::MouseButtonPress);
        QTRY_SHOWS("Second");
        QTRY_VERIFY(placeOf(button("Take")).contains(at));
        clickAs(QEvent::MouseButtonDblClick);
        QCOMPARE(taken, 0);
        clickAs(QEvent::MouseButtonPress);
        QCOMPARE(taken, 1);
    }

    void theViewsTabsStayWhereTheyAre_data() {
        QTest::addColumn<QSize>("size");
        QTest::newRow("laptop") << laptop;
        QTest::newRow("narrow") << QSize(1000, 800);
    }
    void theViewsTabsStayWhereTheyAre() {
        QFETCH(const QSize, size);
        paste(lineOf(inkala));
        trigger("Tree");
        resize(size);
        const auto places = [this] {
            return std::pair(placeOf(&board()), placeOf(button("Compare")));
        };
        const auto before = places();
        for (const char* view : {"Code", "Effort", "Compare", "Chart"}) {
            trigger(view);
            waitForLayout();
            QCOMPARE(places(), before);
        }
    }

    void theListFoldsAwayToGiveCompareLargeBoards() {
        open(makeFile("two.txt", (lineOf(inkala) + '\n').repeated(2)));
        trigger("Compare");
        resize(laptop);
        QVERIFY(!part<CollectionPanel>().isVisible());
        QTRY_VERIFY(part<CompareView>().width() > 600 && part<CompareView>().height() > 300);
    }

    void aWideWindowGivesTheTreeItsHeightAndCanShrinkAgain() {
        trigger("Tree");
        resize(laptop);
        QVERIFY(window->findChild<TreeView*>()->height() > 0.8 * board().height());
        resize({900, 700});
        QVERIFY(!placeOf(&board()).intersects(placeOf(part<WatchMode>().panel())));
    }
};

LOWBIT_TEST(LayoutTest)
#include "layout_test.moc"
