#include "core/wording/board_text.h"
#include "core/wording/search_text.h"
#include "tests/support/search_fixture.h"
#include "tests/support/test_main.h"
#include "ui/code/bit_view.h"
#include "ui/code/call_stack_view.h"
#include "ui/code/code_view.h"
#include "ui/code/step_card.h"
#include "ui/search/presentation.h"

using namespace lowbit;

/// Tests the Code view: the listing, moving by lines, the call stack and breakpoints.
class CodeTest : public SearchFixture {
    Q_OBJECT

    /// The line that is shown, and the step and call that it belongs to.
    struct Place {
        StepCount step;
        Phase phase;
        std::size_t call;

        friend bool operator==(const Place&, const Place&) = default;
    };
    Place place() const { return {frame().step, playback().line().phase, playback().line().call}; }
    QString highlightedLine() const { return part<CodeView>().accessibleDescription(); }

    void stepInto(Phase phase) const {
        do
            press(Qt::Key_I);
        while (place().phase != phase);
    }
    void playToABreakpoint() const {
        playback().setSpeed(playingSpeeds.size() - 1);
        press(Qt::Key_F5);
        QTRY_VERIFY(!playback().playing());
        QTRY_SHOWS("Breakpoint · ");
    }

    static bool showsAllOfSolve(const CodeView& code) {
        return (QRegion(code.solveRect()) - code.visibleRegion()).isEmpty();
    }

    /// Checks that the heading, the text, the code, the masks and the board all describe what the
    /// search does next. A copy of the search takes that step, to find out what the step is. The
    /// text must also fit its card.
    void verifyOneMoment() const {
        const Search search = frame().primary.moment.search();
        const Step next = Search(search).step();
        const Node& node = search.pending();
        const QList<QLabel*> labels = part<StepCard>().findChildren<QLabel*>();
        const QString heading = labels.at(0)->text();
        const QString text = labels.at(1)->text();
        const QString sentence = SearchText::shortStory(frame().primary.moment).text;
        const QString masks = part<BitView>().accessibleDescription();
        const Scene& scene = board().scene();
        const QByteArray all =
            QStringList{heading, text, sentence, masks, highlightedLine()}.join('|').toUtf8();

        QCOMPARE(shown(), search.grid());
        const QWidget* page = labels.at(1)->parentWidget();
        QVERIFY2(page->heightForWidth(page->width()) <= page->parentWidget()->height(), all);
        if (next.kind == Step::Kind::Undo) {
            const QString subject = SearchText::constraint(node, Board());
            QVERIFY2(heading.endsWith(subject) && sentence.contains(subject), all);
            QVERIFY2(text.contains(node.unit() ? BoardText::name(*node.unit()) : subject), all);
            QVERIFY2(highlightedLine().startsWith("return false") && masks.endsWith("none"), all);
            QVERIFY2(node.unit() || look(node.cell()).fill == Fill::Danger, all);
            return;
        }
        const QString placement = SearchText::placement({next.cell, next.digit}, Board());
        const std::uint16_t bit = node.mask(node.tried(), node.tried() + 1);
        QCOMPARE(heading, (next.isGuess ? "Next: guess " : "Next: place ") + placement);
        QVERIFY2(text.contains(placement) && sentence.contains(BoardText::name(next.cell)), all);
        QVERIFY2(highlightedLine().endsWith(QString("%1").arg(bit, 9, 2, QChar('0'))), all);
        QVERIFY2(masks.endsWith(": " + BoardText::listOf(DigitSet::fromMask(bit), Board())), all);
        QCOMPARE(look(next.cell).stressed, DigitSet{next.digit});
        // No filled cell is highlighted, so the board does not draw attention to the previous step.
        for (const Cell cell : search.grid().filled())
            QVERIFY2(scene.cells[cell].fill <= Fill::Peer || (node.unit() && look(cell).outlined),
                     all);
    }

private slots:
    void everyPartDescribesTheSameMomentForEveryStrategy() {
        window->resize(1366, 700);
        debug(inkala);
        for (const StrategyRow& row : strategyTable) {
            part<SearchState>().options().setStrategy(row.id);
            for (const StepCount first : {0, 2000}) {
                for (StepCount step = first; step < first + 60; ++step) {
                    playback().goTo(step);
                    verifyOneMoment();
                    QVERIFY2(
                        !QTest::currentTestFailed(),
                        qPrintable(QString("%1, step %2").arg(SearchText::name(row.id)).arg(step)));
                }
            }
        }
    }

    void aLaptopShowsALargeBoardAndTheWholeOfSolve() {
        debug(inkala);
        window->resize(1366, 700);
        press(Qt::CTRL | Qt::Key_Down);
        QTRY_COMPARE(place().phase, Phase::Fail);
        waitForLayout();
        QCOMPARE(window->size(), QSize(1366, 700));
        QVERIFY2(board().width() >= 430, qPrintable(QString::number(board().width())));
        QVERIFY(showsAllOfSolve(part<CodeView>()));
        press(Qt::Key_S); // The bar of the exercise takes some of the height.
        waitForLayout();
        QVERIFY(showsAllOfSolve(part<CodeView>()));
    }

    void aPresentationShowsTheWholeOfSolveAndHasMasksOnlyBesideTheCode() {
        debug(inkala);
        press(Qt::Key_F11);
        QTRY_VERIFY(window->isFullScreen());
        const auto& presentation = part<Presentation>();
        QTRY_VERIFY(showsAllOfSolve(*presentation.findChild<CodeView*>()));
        QVERIFY(presentation.findChild<BitView*>()->isVisible());
        press(Qt::Key_V);
        QVERIFY(!presentation.findChild<BitView*>()->isVisible());
    }

    void theLineTheSentenceTheMasksAndTheBoardAgree() {
        debug(inkala);
        QVERIFY2(highlightedLine().endsWith("x & -x; 000000100"), qPrintable(highlightedLine()));
        press(Qt::Key_L);
        QTRY_SHOWS("only that bit is in both x and -x. It stands for r8c7 = 3.");
        QVERIFY(part<BitView>().accessibleDescription().contains("x & -x"));
        QCOMPARE(shown(), inkala);
        stepInto(Phase::Place);
        QTRY_SHOWS("The bit of 3 has left the masks of row 8, column 7 and box 9.");
        QCOMPARE(shown(), inkala.with({7, 6}, Digit(3)));
        trigger("Python");
        QVERIFY2(!highlightedLine().contains(';'), qPrintable(highlightedLine()));
    }

    void linesBackwardsAreTheSameAsForwards() {
        debug(inkala, 12);
        press(Qt::Key_L);
        std::vector<Place> places;
        for (int count = 0; count < 200; ++count) {
            places.push_back(place());
            press(Qt::Key_I);
        }
        QVERIFY(std::ranges::count(places, Phase::Undo, &Place::phase) > 0);
        for (; !places.empty(); places.pop_back()) {
            press(Qt::SHIFT | Qt::Key_I);
            QCOMPARE(place(), places.back());
        }
    }

    void overSkipsAWholeBranchAndOutReturns() {
        debug(inkala, 12130);
        press(Qt::SHIFT | Qt::Key_U);
        const Place caller = place();
        QCOMPARE(caller.phase, Phase::Recurse);
        press(Qt::Key_O);
        QCOMPARE(place().phase, Phase::Undo);
        QCOMPARE(place().call, caller.call);
        QVERIFY(place().step > 12130);
        press(Qt::SHIFT | Qt::Key_O);
        QCOMPARE(place(), caller);
        press(Qt::Key_U);
        QCOMPARE(place().call, caller.call - 1);
    }

    void aDeepStackIsNeverBlank() {
        window->resize(1366, 700);
        debug(inkala, 20);
        auto& stack = part<CallStackView>();
        QVERIFY(stack.model()->rowCount() > stack.batchSize());
        // Every step of the search makes the list lay out its items again, as this call does.
        stack.doItemsLayout();
        QCOMPARE(stack.indexAt({20, 5}).row(), 0);
    }

    void aCallOfTheStackShowsItsVariablesAndLeadsToItsStep() {
        debug(inkala, 3);
        auto& stack = part<CallStackView>();
        QCOMPARE(stack.model()->rowCount(), 4);
        const QModelIndex outermost = stack.model()->index(3, 0);
        QVERIFY(outermost.data().toString().simplified().endsWith("r8c7 = 3, still to try: 9"));
        stack.setCurrentIndex(outermost);
        QVERIFY2(highlightedLine().contains("solve()"), qPrintable(highlightedLine()));
        emit stack.activated(stack.model()->index(1, 0));
        QCOMPARE(frame().step, 3U);
        emit stack.activated(outermost);
        QTRY_COMPARE(frame().step, 1U);
    }

    void linesDoNotHoldUpAComparisonOrAPrediction() {
        debug(inkala, 20142);
        press(Qt::Key_L);
        trigger("Compare");
        press(Qt::Key_F8);
        QTRY_COMPARE(frame().step, 20143U);
        trigger("Code");
        playback().goTo(0);
        press(Qt::Key_Q);
        press(Qt::Key_L);
        press(Qt::Key_F5);
        QTRY_VERIFY(frame().step > 0);
    }

    void playingStopsAtAClickedLine() {
        debug(inkala);
        auto& code = part<CodeView>();
        QTest::mouseClick(&code, Qt::LeftButton, {}, code.lineRect(Phase::Undo).center());
        playToABreakpoint();
        QCOMPARE(place().phase, Phase::Undo);
        QCOMPARE(frame().primary.moment.search().undos(), 1U);
    }

    void playingStopsAtADeadEndADepthAndACell() {
        debug(inkala);
        trigger("At Dead Ends");
        playToABreakpoint();
        QVERIFY(frame().primary.moment.search().atDeadEnd());
        QCOMPARE(frame().primary.moment.search().undos(), 0U);

        playback().setBreakpoints({.depth = 45});
        playToABreakpoint();
        QCOMPARE(frame().primary.moment.search().depth(), 45U);

        trigger("Remove All");
        click({7, 6});
        press(Qt::Key_B);
        QVERIFY(board().scene().cells[Cell(7, 6)].breakpoint);
        playback().goTo(0);
        playToABreakpoint();
        QCOMPARE(frame().step, 1U);
        QVERIFY(action("Step by Line")->isChecked()); // Otherwise the text would be about step 2.
    }

    void aJumpToAGuessOrACellStopsWhereThatStepIsExplained() {
        debug(inkala);
        click({6, 6});
        press(Qt::CTRL | Qt::SHIFT | Qt::Key_Right);
        QTRY_SHOWS("Next: guess r7c7");
        press(Qt::Key_L);
        press(Qt::CTRL | Qt::Key_Right);
        QTRY_VERIFY(frame().step > 1);
        QTRY_COMPARE(playback().line().phase, linesOf(frame().primary.moment).back().phase);
    }

    void theListingIsSavedAsAWholeProgram() {
        debug(wikipedia);
        trigger("Python");
        willAnswer(path("solver"));
        trigger("Code as a Program");
        QTRY_SHOWS("Saved solver.py");
        QCOMPARE(contentsOf(path("solver.py")),
                 wholeListing(Strategy::Mrv, Language::Python, Board()));
    }
};

LOWBIT_TEST(CodeTest)
#include "code_test.moc"
