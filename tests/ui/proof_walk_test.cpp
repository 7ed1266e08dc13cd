#include "tests/support/test_main.h"
#include "tests/support/window_fixture.h"
#include "ui/play/proof_card.h"

#include <QClipboard>
#include <QProgressBar>

using namespace lowbit;

class ProofWalkTest : public WindowFixture {
    Q_OBJECT

    QTreeWidget& outline() const { return *part<ProofCard>().findChild<QTreeWidget*>(); }
    int currentLine() const { return outline().currentItem()->text(0).section(u'.', 0, 0).toInt(); }

    /// Lists the steps towards the puzzle's solution, and opens the proof of the first step whose
    /// heading contains `words`.
    void walkFirst(const Grid& puzzle, const QString& words) {
        play(puzzle);
        trigger("All Steps to the End");
        clickButton("Show It");
        QTRY_VERIFY_WITH_TIMEOUT(visibleText().contains("Step 1 of"), 60'000);
        while (!visibleText().contains(words) && action("Next Step")->isEnabled())
            action("Next Step")->trigger();
        type("w");
        QVERIFY(part<ProofCard>().isVisible());
    }

private slots:
    void nextAndBackShowOneInferenceAtATime() {
        play(inkala);
        QTRY_SHOWS("Extreme 10.7");
        trigger("Hint");
        QTRY_SHOWS("Where to look");
        QVERIFY(button("Proof") == nullptr); // The proof would reveal the step.
        trigger("Hint");
        trigger("Hint");
        QTRY_SHOWS("a proof of 31 lines");
        QVERIFY(board().scene().arrows.empty()); // The proof is too long to draw as arrows.

        clickButton("Proof");
        QTRY_SHOWS("Suppose r1c4 is 3.");
        clickButton("Next");
        QTRY_SHOWS("r1c4 is not 7, because it is 3 (line 1).");
        QCOMPARE(board().scene().arrows,
                 (std::vector<Arrow>{{{0, 3}, Digit(3), {0, 3}, Digit(7)}}));
        QVERIFY(part<ProofCard>().accessibleName().startsWith("Line 2 of 31. r1c4 is not 7"));
        press(Qt::ALT | Qt::Key_Up);
        QVERIFY(board().scene().arrows.empty() && !button("Back")->isEnabled());

        while (button("Next")->isEnabled())
            press(Qt::Key_Down);
        QTRY_SHOWS("So in truth, r1c4 is not 3.");
        QCOMPARE(look({4, 1}).fill, Fill::Danger);
        press(Qt::Key_Escape);
        QTRY_SHOWS("a proof of 31 lines");
        QCOMPARE(document().position(), Position{inkala});
    }

    void aNestedProofIsSteppedOverUntilItIsUnfolded() {
        walkFirst(escargot, "Nested chains");
        while (button("Unfold") == nullptr)
            clickButton("Next");
        const int head = currentLine();
        const int inside = outline().currentItem()->childCount();
        clickButton("Next");
        QCOMPARE(currentLine(), head + inside + 1);
        clickButton("Back");
        type("e");
        clickButton("Next");
        QTRY_SHOWS("Suppose, on top of that");
        clickButton("Fold");
        QCOMPARE(currentLine(), head);
        QVERIFY(!outline().currentItem()->isExpanded());
    }

    void casesFoldAndAMoveEndsTheWalk() {
        walkFirst(escargot, "Cell forcing chains");
        QTRY_SHOWS("Case 1 of");
        clickButton("Fold");
        clickButton("Next");
        QTRY_SHOWS("Case 2 of");
        press(Qt::Key_Return);
        QVERIFY(!visibleText().contains("Case 2 of"));
        clickButton("Apply");
        QTRY_SHOWS("Stuck?");
        QVERIFY(board().hasFocus());
        QVERIFY(!part<ProofCard>().isVisible() && document().position() != Position{escargot});
    }

    void aStepAndAPathCanBeCopied() {
        walkFirst(escargot, "Alternating");
        clickButton("Copy");
        const QString step = QGuiApplication::clipboard()->text();
        QVERIFY2(step.contains(QRegularExpression(
                     R"(^Alternating inference chain: ([()=\drc]+( - )?)+ => r\d+c\d+<>\d$)")),
                 qPrintable(step));
        trigger("Copy All Steps");
        const QString path = QGuiApplication::clipboard()->text();
        QVERIFY(path.startsWith(lineOf(escargot) + "\n\n1. [1.2] Hidden single: r8c3=1\n") &&
                path.contains(step));
    }

    void aLongSearchShowsProgressAndCanBeCancelled() {
        play(loki);
        trigger("All Steps to the End");
        clickButton("Show It");
        QTRY_SHOWS("Searching");
        QVERIFY(part<CoachCard>().findChild<QProgressBar*>()->isVisible());
        clickButton("Cancel");
        QVERIFY(visibleText().contains("Stuck?") && button("Cancel") == nullptr);
    }

    void nestedChainsAreRatedLastInACollection() {
        const CollectionChecker& checker = part<CollectionChecker>();
        open(
            makeFile("mixed.txt", lineOf(loki) + '\n' + lineOf(inkala) + '\n' + lineOf(wikipedia)));
        QTRY_VERIFY(checker.factsOf(2).grade);
        QVERIFY(!checker.factsOf(1).grade && !checker.isFinished());
        QCOMPARE(checker.factsOf(1).level(), Level::Extreme);
        QTRY_VERIFY_WITH_TIMEOUT(checker.isFinished(), 60'000);
        QCOMPARE(checker.factsOf(1).grade.value().rating.toString(), "10.7");
    }
};

LOWBIT_TEST(ProofWalkTest)
#include "proof_walk_test.moc"
