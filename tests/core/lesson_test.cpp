#include "core/course/lesson_player.h"
#include "core/course/lesson_reader.h"
#include "core/judge/judge.h"
#include "tests/support/puzzles.h"
#include "tests/support/starter.h"
#include "tests/support/test_main.h"

#include <QXmlStreamReader>

using namespace lowbit;

/// Reading a lesson checks each of its stated facts against the real search, in every language.
class LessonTest : public QObject {
    Q_OBJECT

    static std::variant<Lesson, LessonError> lessonWith(const QByteArray& pages) {
        return readLesson(
            "<lesson puzzle='.2.3 .32. ...1 .1.2'><title>T</title>\n" + pages + "</lesson>", "en");
    }
    static QString feedbackOn(const QByteArray& attributes, const QByteArray& fact,
                              const LearnerAnswer& answer) {
        const auto lesson =
            lessonWith("<page " + attributes + "><question answer='" + fact + "'/></page>");
        return Feedback::on(answer, std::get<Lesson>(lesson).pages.front()).text;
    }
    static std::vector<LearnerAnswer> everyAnswerTo(const Question& question, const Board& board) {
        std::vector<LearnerAnswer> all;
        if (question.form() == Question::Form::Cell)
            all.assign(board.cells().begin(), board.cells().end());
        for (std::size_t index = 0; index < question.choices.size(); ++index)
            all.emplace_back(index);
        for (unsigned mask = 0; all.empty() || (std::holds_alternative<DigitSet>(all.front()) &&
                                                mask <= board.digits().mask());
             ++mask)
            all.emplace_back(DigitSet::fromMask(mask));
        return all;
    }
    static void playPage(LessonPlayer& player) {
        if (const std::optional<Phase> line = player.page().switchedOff) {
            player.switchOff(Phase::Place);
            QCOMPARE(player.stage(), LessonPlayer::Stage::SwitchingOff);
            player.switchOff(*line);
        }
        if (const Question* question = player.openQuestion()) {
            for (const LearnerAnswer& answer :
                 everyAnswerTo(*question, player.page().puzzle.board())) {
                if (answer == rightAnswerTo(*question))
                    continue;
                player.answer(answer);
                QVERIFY2(!player.feedback().value().text.isEmpty(), qPrintable(question->text));
                QVERIFY(player.stage() == LessonPlayer::Stage::Asking &&
                        !player.canStep(Direction::Forward));
            }
            player.answer(rightAnswerTo(*question));
            QVERIFY2(!player.feedback().value().text.isEmpty(), qPrintable(question->text));
        }
        while (player.canStep(Direction::Forward))
            player.step(Direction::Forward);
        QCOMPARE(player.stage(), LessonPlayer::Stage::Done);
    }

private slots:
    void everyLessonPlaysThroughAndExplainsEveryWrongAnswer() {
        for (const char* language : {"en", "zh"}) {
            const std::vector<Lesson> lessons = builtInLessons(language);
            QCOMPARE(lessons.size(), 8U);
            for (const Lesson& lesson : lessons) {
                QVERIFY(std::ranges::any_of(lesson.pages, [](const LessonPage& page) {
                    return page.question.has_value();
                }));
                for (std::size_t page = 0; page < lesson.pages.size(); ++page) {
                    LessonPlayer player(lesson, page);
                    playPage(player);
                }
            }
        }
    }

    void everyTextHasATranslationWithTheSameFacts() {
        const auto factsIn = [](const QString& text) {
            QStringList facts;
            for (const QRegularExpressionMatch& fact :
                 QRegularExpression(R"(\{.*?\})").globalMatch(text))
                facts << fact.captured();
            facts.sort();
            return facts;
        };
        for (const Lesson& lesson : builtInLessons("en")) {
            QStringList languages;
            QStringList texts;
            for (QXmlStreamReader xml(lesson.file); !xml.atEnd();) {
                if (xml.readNext() != QXmlStreamReader::StartElement ||
                    !QStringList{"title", "text", "why"}.contains(xml.name()))
                    continue;
                languages << xml.attributes().value("lang").toString();
                texts << xml.readElementText().simplified();
            }
            for (qsizetype index = 0; index < texts.size(); index += 2) {
                QCOMPARE(languages.mid(index, 2), (QStringList{"", "zh"}));
                QCOMPARE(factsIn(texts[index + 1]), factsIn(texts[index]));
            }
        }
    }

    void aWrongAnswerIsExplainedFromTheBoard() {
        QCOMPARE(feedbackOn("", "candidates r1c1 = 1 4", DigitSet{Digit(1), Digit(3)}),
                 "3 is not a candidate. That digit is in row 1 already, at r1c4.");
        QCOMPARE(feedbackOn("", "mask row 3 = 1110", DigitSet{Digit(2), Digit(3)}),
                 "The bit of 4 must be 1. Still missing in row 3: 4.");
        QCOMPARE(feedbackOn("strategy='mrv'", "next-cell = r2c4", Cell(0, 0)),
                 "The candidates of r1c1: 1 and 4. Another cell has fewer.");
        QVERIFY(
            feedbackOn("strategy='mrv'", "next-cell = r2c4", Cell(2, 1)).contains("loses the tie"));
        QVERIFY(feedbackOn("step='6'", "next-step = place", std::size_t{1})
                    .endsWith("For r1c1 it can still try 4."));
    }

    void aFaultyLessonIsRefusedWithItsLineAndCause_data() {
        QTest::addColumn<QByteArray>("pages");
        QTest::addColumn<QString>("cause");
        const auto row = [](const char* pages, const char* cause) {
            QTest::newRow(cause) << QByteArray(pages) << QString(cause);
        };
        row("<page><text>{placements = 11}</text></page>", "the search gives 12");
        row("<page><text>A</text><text lang='zh'>{count r1c1 = 3}</text></page>",
            "the search gives 2");
        row("<page><question answer='candidates r1c2 = 2'/></page>", "no fact");
        row("<page><question answer='solutions = 1'><choice value='2'/></question></page>",
            "Exactly one choice");
        row("<page puzzle='22..............'/>", "puzzle=");
        row("<page view='masks'/>", "mark=");
        row("<page view='plain-code' strategy='lcv'/>", "view=");
        row("<page switch-off='undo'/>", "switch-off=");
        row("<page switch-off='drop' view='bitmask-code' step='1'/>", "switch-off=\"drop\"");
        row("<page setp='1'/>", "setp=");
        row("<page><b/></page>", "<b>");
        row("", "at least one page");
    }
    void aFaultyLessonIsRefusedWithItsLineAndCause() {
        QFETCH(QByteArray, pages);
        QFETCH(QString, cause);
        const auto error = std::get<LessonError>(lessonWith(pages));
        QVERIFY2(error.text.contains(cause), qPrintable(error.text));
        QCOMPARE(error.line, 2);
    }

    void theStarterIsWrongUntilItsFunctionsAreWritten() {
        for (const auto& [language, name] :
             {std::pair(Language::Python, "solver.py"), {Language::Cpp, "solver.cpp"}}) {
            const auto verdictOn = [name = name](const QByteArray& text) {
                const Source source{{}, name, text, Source::languageOfFile(name).value()};
                return judge(Submission{source}, Suite{{wikipedia, inkala}}).verdict();
            };
            QCOMPARE(verdictOn(starterProgram(language)), Report::Verdict::Wrong);
            QCOMPARE(verdictOn(finishedStarter(language)), Report::Verdict::Accepted);
        }
    }
};

LOWBIT_TEST(LessonTest)
#include "lesson_test.moc"
