#include "tests/support/test_main.h"
#include "tests/support/window_fixture.h"
#include "ui/window/message_strip.h"

#include <QApplication>
#include <QClipboard>

using namespace lowbit;

class VerdictTest : public WindowFixture {
    Q_OBJECT

private slots:
    void followsEveryEdit() {
        paste(lineOf(inkala));
        QTRY_SHOWS("One solution");
        type("0");
        QTRY_SHOWS("Several solutions");
        type("5");
        QTRY_SHOWS("Clashing clues");
        willAnswer("Don't Save");
        paste(lineOf(impossible));
        QTRY_SHOWS("These clues contradict each other");
        QTRY_COMPARE(std::ranges::count(board().scene().cells.items(), true, &CellLook::wrong),
                     diagnose(impossible).contradiction.size());
    }

    void aProperPuzzleLeadsOnToPlayOrTheSearch() {
        paste(lineOf(wikipedia));
        QTRY_SHOWS("This is a proper puzzle");
        clickButton("Play with Hints");
        QVERIFY(part<PlayMode>().isActive());
        press(Qt::CTRL | Qt::Key_1);
        clickButton("Watch the Solver");
        QVERIFY(part<PlaybackController>().playing());
    }

    void solveInterruptsASearchAndShowsTheSolution() {
        paste(lineOf(antiBruteForce));
        press(Qt::Key_F5);
        press(Qt::CTRL | Qt::Key_Return);
        press(Qt::CTRL | Qt::Key_Return);
        QTRY_VERIFY(solves(shown(), antiBruteForce));
        press(Qt::CTRL | Qt::Key_C);
        QCOMPARE(QApplication::clipboard()->text(), lineOf(shown()));
        press(Qt::Key_Escape);
        QCOMPARE(shown(), antiBruteForce);
    }

    void aResultForOldCluesNeverShows() {
        document().edit(Position{inkala}, {});
        action("Solve")->trigger();
        // After this wait, the solution and the verdict are in this thread's queue of events.
        jobPool().waitForDone();
        QList<Verdict> verdicts;
        connect(&part<Diagnoser>(), &Diagnoser::changed, this, [&] {
            if (const auto verdict = part<Diagnoser>().findings().verdict)
                verdicts << *verdict;
        });
        document().edit(Position{impossible}, {});
        QTRY_SHOWS("These clues contradict each other");
        disconnect(&part<Diagnoser>(), nullptr, this, nullptr);
        QCOMPARE(shown(), impossible);
        QCOMPARE(verdicts.count(Verdict::None), verdicts.size());
    }

    void severalSolutionsAreNamedPagedAndCounted() {
        const Grid loose = inkala.with({8, 6}, {});
        paste(lineOf(loose));
        press(Qt::CTRL | Qt::Key_Return);
        QTRY_SHOWS("This is solution 1 of at least 2");
        const Grid first = shown();
        press(Qt::Key_F3);
        QTRY_SHOWS("This is solution 2 of at least 3");
        QVERIFY(shown() != first && solves(shown(), loose));
        clickButton("Count");
        QTRY_SHOWS("solution 2 of " +
                   QLocale().toString(qulonglong{solve(loose, 1'000'000).count}));
    }

    void countingStartsFromAnotherModeToo() {
        const Grid loose = inkala.with({8, 6}, {});
        play(loose);
        QTRY_VERIFY(action("Count Solutions")->isEnabled());
        trigger("Count Solutions");
        QTRY_SHOWS("There are " + QLocale().toString(qulonglong{solve(loose, 1'000'000).count}));
    }

    void anUnfinishedPuzzleIsNotCalledFaulty() {
        const QString typed = lineOf(inkala.with({8, 6}, {}));
        type(typed.left(40));
        QTRY_VERIFY(part<Diagnoser>().findings().diagnosis);
        QVERIFY(visibleText().contains("Keep typing") && !visibleText().contains("Several"));
        type(typed.mid(40));
        QTRY_SHOWS("Several solutions");
    }

    void aClashIsReportedWhileTyping() {
        type("11");
        QTRY_SHOWS("Clashing clues");
        press(Qt::Key_Backspace);
        QTRY_SHOWS("Keep typing");
    }

    void theSolutionIsSavedWithOneClickAndSaveStillSavesThePuzzle() {
        open(makeFile("monday.txt", lineOf(wikipedia)));
        clickButton("Solve");
        QTRY_VERIFY(button("Save Solution…") != nullptr);
        willAnswer(path("answer"));
        clickButton("Save Solution…");
        QTRY_COMPARE(contentsOf(path("answer.txt")), write({{wikipediaSolved}}, Layout::Grid));
        QTRY_SHOWS("answer.txt.");
        press(Qt::CTRL | Qt::Key_S);
        QTRY_SHOWS("Saved the puzzle, without its solution.");
        QCOMPARE(contentsOf(path("monday.txt")), lineOf(wikipedia));
        press(Qt::Key_Escape);
        QVERIFY(button("Solve") != nullptr);
    }

    void anotherFileOpensUnsolvedEvenIfItHasTheSamePuzzle() {
        open(makeFile("first.txt", lineOf(wikipedia)));
        clickButton("Solve");
        QTRY_COMPARE(shown(), wikipediaSolved);
        open(makeFile("second.txt", lineOf(wikipedia)));
        QCOMPARE(shown(), wikipedia);
    }

    void theRepairsOfOnePuzzleAreNeverShownForTheNext() {
        paste(lineOf(wikipedia.with({0, 2}, Digit(1))));
        QTRY_SHOWS("Was it one of these slips?");
        bool wasStale = false;
        connect(
            &document(), &Document::sourceChanged, this,
            [&] { wasStale = part<Diagnoser>().findings().diagnosis.has_value(); },
            Qt::SingleShotConnection);
        press(Qt::CTRL | Qt::Key_Z);
        QCOMPARE(document().clues(), Grid());
        QVERIFY(!wasStale);
    }

    void onlyASolutionThatIsTheOnlyOneOrIsShownCanBeSaved() {
        paste(lineOf(inkala.with({8, 6}, {})));
        QTRY_VERIFY(action("Next Solution")->isEnabled());
        QVERIFY(!action("Save Solution")->isEnabled() &&
                !action("Save All Solutions")->isEnabled());
        press(Qt::Key_F3);
        QTRY_SHOWS("This is solution 1");
        press(Qt::Key_F3);
        QTRY_SHOWS("This is solution 2");
        willAnswer(path("second.csv"));
        press(Qt::Key_F2);
        QTRY_COMPARE(contentsOf(path("second.csv")), write({{shown()}}, Layout::Csv));
    }

    void removingCluesSaysSoAndOffersUndo() {
        paste(lineOf(wikipedia));
        for (const auto& [command, says] : {std::pair("Remove Redundant Clues", "of the 30 clues"),
                                            {"Clear Board", "Cleared the board."}}) {
            QTRY_VERIFY(action(command)->isEnabled());
            trigger(command);
            QTRY_SHOWS(says);
            QVERIFY(document().clues() != wikipedia);
            window->findChild<MessageStrip*>()->findChild<QToolButton*>()->click();
            QCOMPARE(document().clues(), wikipedia);
            QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        }
        trigger("Clear Board");
        type("5");
        QVERIFY(!visibleText().contains("Cleared"));
    }

    void anEndlessCountCanBeStopped() {
        type("1");
        QTRY_SHOWS("Keep typing");
        clickButton("Check the Clues");
        QTRY_SHOWS("There are at least 2 solutions, and 80 cells are undecided");
        clickButton("Count");
        QTRY_VERIFY(visibleText().contains(QRegularExpression("at least \\d+,\\d{3}")));
        clickButton("Stop Counting");
        clickButton("Count");
        QTRY_VERIFY(visibleText().contains(QRegularExpression("at least \\d+,\\d{3}")));
        press(Qt::Key_Escape);
        const QString stopped = visibleText();
        QVERIFY(jobPool().waitForDone(30'000));
        QCoreApplication::processEvents();
        QCOMPARE(visibleText(), stopped);
    }

    void aRepairIsPreviewedAppliedAndUndone() {
        const Grid typed = inkala.with({3, 1}, Digit(7));
        paste(lineOf(typed));
        auto* offers = part<EditMode>().panel()->findChild<OfferList*>();
        const auto find = [&] {
            return offers
                ->findItems("r4c2 is 7; with 5 the puzzle has one solution", Qt::MatchExactly)
                .value(0);
        };
        QTRY_VERIFY(find() != nullptr && offers->isVisible());
        waitForLayout();
        const QPoint at = offers->visualItemRect(find()).center();
        QTest::mouseMove(offers->viewport(), at);
        QTRY_COMPARE(board().scene().cells[Cell(3, 1)].ink, Ink::Proposed);
        QCOMPARE(document().clues(), typed);
        QTest::mouseClick(offers->viewport(), Qt::LeftButton, {}, at);
        QCOMPARE(document().clues(), inkala);
        press(Qt::CTRL | Qt::Key_Z);
        QCOMPARE(shown(), typed);
    }

    void noButtonComesToStandWhereARepairWas() {
        for (const int width : {900, 1366}) {
            window->resize(width, 700);
            paste(lineOf(wikipedia.with({0, 0}, Digit(1))));
            auto* offers = part<EditMode>().panel()->findChild<OfferList*>();
            QTRY_SHOWS("Was it one of these slips?");
            waitForLayout();
            const int top = offers->mapTo(window.get(), QPoint()).y();
            paste(lineOf(wikipedia));
            QTRY_VERIFY(button("Remove Redundant Clues") != nullptr);
            waitForLayout();
            QVERIFY(button("Remove Redundant Clues")
                        ->mapTo(window.get(), button("Remove Redundant Clues")->rect().bottomLeft())
                        .y() < top);
        }
    }
};

LOWBIT_TEST(VerdictTest)
#include "verdict_test.moc"
