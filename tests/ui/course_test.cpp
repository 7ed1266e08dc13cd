#include "core/listing/comments.h"
#include "core/wording/board_text.h"
#include "tests/support/search_fixture.h"
#include "tests/support/starter.h"
#include "tests/support/test_main.h"
#include "ui/help/translation.h"
#include "ui/judge/solver_session.h"

#include <QScrollBar>

using namespace lowbit;

/// Tests the course, and the parts of Watch mode that its later lessons are about.
class CourseTest : public SearchFixture {
    Q_OBJECT

    CourseState& course() const { return part<CourseState>(); }
    void openLesson(std::size_t lesson, std::size_t page) const {
        press(Qt::CTRL | Qt::Key_4);
        course().open(lesson, page);
    }
    void answerByKeys(const Question& question) const {
        const LearnerAnswer right = rightAnswerTo(question);
        if (const auto* cell = std::get_if<Cell>(&right)) {
            while (part<BoardCursor>().cell() != *cell) {
                const Cell now = part<BoardCursor>().cell();
                press(now.row() < cell->row()         ? Qt::Key_Down
                      : now.row() > cell->row()       ? Qt::Key_Up
                      : now.column() < cell->column() ? Qt::Key_Right
                                                      : Qt::Key_Left);
            }
        } else if (const auto* choice = std::get_if<std::size_t>(&right)) {
            type(QString::number(*choice + 1));
            return;
        } else {
            type(question.fact.digits.empty()
                     ? QString()
                     : BoardText::listOf(question.fact.digits, board().scene().board)
                           .remove(QRegularExpression(R"(\D)")));
        }
        press(Qt::Key_Return);
    }
    bool panelScrolls() const {
        waitForLayout();
        return qobject_cast<QScrollArea*>(part<CoursePanel>().parentWidget()->parentWidget())
                   ->verticalScrollBar()
                   ->maximum() > 0;
    }

private slots:
    void theWholeCourseWorksByKeyboardAndLeavesThePuzzleAlone() {
        window->resize(1366, 728);
        paste(lineOf(inkala));
        press(Qt::CTRL | Qt::Key_4);
        while (course().player().page().task != LessonPage::Task::PassJudge) {
            const QString place = QString("lesson %1, page %2")
                                      .arg(course().lessonIndex() + 1)
                                      .arg(course().player().pageIndex() + 1);
            if (course().player().frameIndex() == 0)
                QVERIFY2(!panelScrolls(), qPrintable(place));
            if (const Question* question = course().player().openQuestion()) {
                answerByKeys(*question);
                QVERIFY2(course().player().openQuestion() == nullptr, qPrintable(place));
            } else {
                QTest::keyClick(&board(), Qt::Key_Space);
            }
        }
        QVERIFY(course().isFinished(6) && !course().isFinished(7));
        press(Qt::Key_Escape);
        QCOMPARE(shown(), inkala);
    }

    void aQuestionWaitsAndExplainsAWrongAnswer() {
        clickButton("Learn Backtracking");
        clickButton("Next");
        QTRY_SHOWS("Which cell is r3c2?");
        QVERIFY(!board().scene().hidesCursor);
        QCOMPARE(part<BoardCursor>().cell(), Cell(0, 1)); // The cell that the text speaks of.
        click({1, 2});
        QTRY_SHOWS("Not yet. That is r2c3: row 2, column 3.");
        QVERIFY(part<QuestionBox>().accessibleName().contains("That is r2c3"));
        QVERIFY(!button("Next"));
        clickButton("Show the Answer");
        QTRY_SHOWS("Answer shown");
        QCOMPARE(look({2, 1}).fill, Fill::Success);
        QVERIFY(board().scene().hidesCursor);
    }

    void aSwitchedOffUndoLeavesItsDigits() {
        openLesson(2, 4);
        auto* code = part<LessonView>().findChild<ListingView*>();
        waitForLayout();
        QTest::mouseClick(code, Qt::LeftButton, {}, code->lineRect(Phase::Undo).center());
        type("2");
        while (course().player().canStep(Direction::Forward))
            press(Qt::Key_F8);
        QTRY_SHOWS("says that there is no solution");
        QCOMPARE(shown().toLine(), "1243432....1.1.2");
    }

    void progressIsRemembered() {
        openLesson(0, 5);
        clickButton("Next Lesson");
        clickButton("Back");
        course().open(3, 2);
        settingsPool().waitForDone();
        openWindow();
        press(Qt::CTRL | Qt::Key_4);
        QCOMPARE(std::pair(course().lessonIndex(), course().player().pageIndex()),
                 std::pair(std::size_t{3}, std::size_t{2}));
        QVERIFY(course().isFinished(0) && !course().isFinished(1));
    }

    void theCourseEndsWhenTheJudgeAcceptsTheSolver() {
        openLesson(7, 0);
        willAnswer(path("mine.cpp"));
        clickButton("Save the C++ Starter…");
        QTRY_SHOWS("Your file is");
        QCOMPARE(contentsOf(path("mine.cpp")), starterProgram(Language::Cpp));
        makeFile("mine.cpp", finishedStarter(Language::Cpp));
        course().open(7, 4);
        clickButton("Judge My Solver");
        QTRY_VERIFY_WITH_TIMEOUT(course().isFinished(7), 120'000);
        clickButton("Back to the Course");
        QTRY_SHOWS("The judge has accepted your solver.");
        clickButton("Leave the Course");
        QVERIFY(!part<CourseMode>().isActive());
    }

    void judgingFromTheCourseKeepsTheSolverThatWasOpen() {
        paste(finishedStarter(Language::Cpp));
        QCOMPARE(part<SolverSession>().solvers().size(), 1U);
        openLesson(7, 4);
        course().setSolverPath(makeFile("mine.py", starterProgram(Language::Python)));
        clickButton("Judge My Solver");
        QCOMPARE(part<SolverSession>().solvers().size(), 2U);
        QCOMPARE(part<SolverSession>().currentIndex(), 1U);
        QVERIFY(!part<SolverSession>().isBusy());
    }

    void aTeacherCopiesALessonAndChangesIt() {
        openLesson(0, 0);
        willAnswer(path("mine.xml"));
        trigger("Save a Copy of This Lesson");
        QTRY_VERIFY(QFile::exists(path("mine.xml")));
        QByteArray text = contentsOf(path("mine.xml")).replace("In eight lessons", "&lt;b>Today");
        willAnswer(makeFile("mine.xml", text));
        trigger("Open a Lesson File");
        QTRY_SHOWS("<b>Today, this course");
        willAnswer(makeFile("mine.xml", text.replace("r2c4 = 4", "r2c4 = 1")));
        trigger("Open a Lesson File");
        QTRY_SHOWS("but the search gives 4.");
    }

    void theListingsHaveChineseCommentsAndTheSameCode() {
        static const QRegularExpression comment(R"((?m)(^ *| )(//|#) (?!\d).*$|(?s:""".*?"""))");
        const auto programs = [] {
            QStringList all{starterProgram(Language::Cpp), starterProgram(Language::Python)};
            for (const Language language :
                 {Language::Cpp, Language::Python, Language::Pseudocode}) {
                all << wholeListing(Strategy::Mrv, language,
                                    Board::of(16).value().withSymbols(Symbols::Numbers),
                                    ListingStyle::Plain);
                for (const StrategyRow& row : strategyTable)
                    all << wholeListing(row.id, language, {});
            }
            return all;
        };
        QStringList english = programs();
        QObject owner;
        installTranslation(QLocale("zh_CN"), owner);
        if (textLanguage() != u"zh")
            QSKIP("Lowbit was built without its translations");
        QStringList chinese = programs();
        for (qsizetype index = 0; index < english.size(); ++index) {
            for (const QRegularExpressionMatch& match : comment.globalMatch(chinese[index]))
                QVERIFY2(match.captured().contains(QRegularExpression(R"(\p{Han})")),
                         qPrintable(match.captured()));
            QCOMPARE(chinese[index].remove(comment).simplified(),
                     english[index].remove(comment).simplified());
        }
    }

    void watchShowsTheQueueAndTheMatrixOfTheirStrategies() {
        watch(wikipedia);
        trigger("Debugger");
        QVERIFY(!button("Queue") && !button("Matrix"));
        trigger("Arc consistency");
        clickButton("Queue");
        QTRY_SHOWS("The queue is now empty.");
        press(Qt::Key_BracketRight);
        press(Qt::Key_BracketRight);
        QTRY_SHOWS("Revision 1: r5c5 must be 5");
        trigger("Exact cover");
        QVERIFY(!button("Queue"));
        clickButton("Matrix");
        press(Qt::Key_F8);
        QTRY_SHOWS("covers the column “5 in box 5”");
        press(Qt::Key_BracketLeft);
        QTRY_SHOWS("Column 3 of 4");
    }

    void thePlainListingIsSteppedWithoutMasks() {
        watch(wikipedia);
        press(Qt::SHIFT | Qt::Key_L);
        press(Qt::Key_L);
        QTRY_SHOWS("5 fits in r5c5");
        press(Qt::Key_F7);
        QTRY_COMPARE(playback().line().phase, Phase::Loop);
        press(Qt::Key_F7);
        QTRY_COMPARE(playback().line().phase, Phase::Check);
        QVERIFY(!part<StepCard>().findChild<BitView*>()->isVisible());
    }

    void watchCanGoOnToCountTheSolutions() {
        watch(wikipediaSolved.with({3, 5}, {}).with({3, 8}, {}).with({4, 5}, {}).with({4, 8}, {}));
        press(Qt::CTRL | Qt::SHIFT | Qt::Key_A);
        press(Qt::CTRL | Qt::SHIFT | Qt::Key_Down);
        QTRY_SHOWS("Solution number 1");
        press(Qt::CTRL | Qt::Key_End);
        QTRY_SHOWS("2 solutions in all");
    }
};

LOWBIT_TEST(CourseTest)
#include "course_test.moc"
