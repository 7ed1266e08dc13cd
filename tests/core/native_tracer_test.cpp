#include "core/program/run.h"
#include "core/recording/native_tracer.h"
#include "tests/support/puzzles.h"
#include "tests/support/test_main.h"

using namespace lowbit;

class NativeTracerTest : public QObject {
    Q_OBJECT

    struct Traced {
        Run run;
        QStringList events;

        QStringList boardEvents() const { return events.filter(QRegularExpression("^[gw] ")); }
    };

    /// Runs a program from tests/fixtures/traced on Wikipedia's puzzle. Each program is compiled
    /// only once.
    Traced trace(const QString& name, const QString& argument, const QStringList& settings = {}) {
        std::shared_ptr<const Build>& build = builds_[name];
        if (!build) {
            const QString text = contentsOf(fixturePath("traced/" + name + ".txt"));
            const Source source{.text = text,
                                .language =
                                    name.endsWith(".c") ? SourceLanguage::C : SourceLanguage::Cpp};
            const Build::Result result = buildWithNativeTracer({source, name, text});
            if (const auto* error = std::get_if<BuildError>(&result)) {
                qWarning().noquote() << error->output;
                return {};
            }
            build = std::get<0>(result);
        }
        const QString path = build->folder() + "/trace";
        const QString clues = lineOf(wikipedia);
        const QStringList command =
            QStringList{"env", "LOWBIT_TRACE=" + path, "LOWBIT_TRACE_CLUES=" + clues} + settings +
            build->command() + QStringList{argument, clues};
        return {Run::of(command, {}, Duration(120)),
                QString(contentsOf(path)).split(u'\n', Qt::SkipEmptyParts)};
    }

    QMap<QString, std::shared_ptr<const Build>> builds_;

private slots:
    void initTestCase() {
        if (!hasNativeTracer())
            QSKIP("C and C++ can be traced only on Linux for x86-64");
    }

    void recordsEachPlacement_data() {
        QTest::addColumn<QString>("form");
        for (const char* form :
             {"Nested", "FromOne", "FlatFromOne", "Columns", "FromZero", "Fields", "Vectors",
              "Text", "Block", "StdArrays", "Pointers", "RowRecords", "WithCandidates", "Mapped",
              "CopiedStruct", "CopiedVectors"})
            QTest::newRow(form) << form;
    }
    void recordsEachPlacement() {
        QFETCH(const QString, form);
        const Traced traced = trace("boards.cpp", form);
        QVERIFY(traced.run.endedWell());
        QMap<QString, QString> boards;
        QString lastWritten;
        int placements = 0;
        for (const QString& event : traced.boardEvents()) {
            const QStringList words = event.split(u' ');
            QString& board = boards[words[1]];
            if (words[0] == "g") {
                board = words[3];
                continue;
            }
            QCOMPARE(board.size(), 81);
            board[words[3].toInt()] = words[4] == "0" ? u'.' : words[4][0];
            placements += words[4] != "0";
            lastWritten = board;
        }
        QCOMPARE(placements, traced.run.output.toInt());
        QCOMPARE(lastWritten, lineOf(wikipediaSolved));
    }

    void detailsLeaveTheBoardEventsAlone_data() { recordsEachPlacement_data(); }
    void detailsLeaveTheBoardEventsAlone() {
        QFETCH(const QString, form);
        const Traced plain = trace("boards.cpp", form, {"LOWBIT_TRACE_WRITES=60"});
        const Traced detailed =
            trace("boards.cpp", form, {"LOWBIT_TRACE_WRITES=60", "LOWBIT_TRACE_FROM=5"});
        QCOMPARE(plain.boardEvents().size(), 60);
        QCOMPARE(detailed.boardEvents(), plain.boardEvents());
        const Traced before{{}, detailed.events.mid(0, detailed.events.indexOf("R"))};
        QCOMPARE(before.boardEvents().size(), 5);
    }

    void isCompleteUpToTheEnd_data() {
        QTest::addColumn<QString>("ending");
        QTest::addColumn<QString>("setting");
        QTest::addColumn<QString>("lastEvents");
        const auto row = [](const char* ending, const QString& lastEvents,
                            const char* setting = "UNUSED=1") {
            QTest::newRow(ending) << ending << setting << lastEvents;
        };
        row("return", "w 1 16 2 4|r 24 null|r 32 0");
        row("null", "w 1 16 2 4|c 17 follow|x 7 crash");
        row("overflow", "c 9 descend|c 9 descend|x 9 crash");
        row("abort", "w 1 16 2 4|w 1 20 2 4|x 20 crash");
        row("exit", "w 1 16 2 4");
        row("scan", "w 1 22 3 6|r 24 null|r 32 0");
        row("restore", "w 1 23 3 6|g 1 23 " + lineOf(wikipedia) + "|r 24 null|r 32 0");
        row("flicker", "w 1 24 2 0|w 1 24 2 4|x 24 writes", "LOWBIT_TRACE_WRITES=20");
        row("loop", "w 1 16 2 4|c 19 spin|x 11 time", "LOWBIT_TRACE_SECONDS=2");
    }
    void isCompleteUpToTheEnd() {
        QFETCH(const QString, ending);
        QFETCH(const QString, setting);
        QFETCH(const QString, lastEvents);
        const Traced traced = trace("endings.c", ending, {setting});
        QCOMPARE(traced.events.join(u'|').right(lastEvents.size()), lastEvents);
        QCOMPARE(traced.run.end == Run::End::Signalled, lastEvents.endsWith("crash"));
    }

    void stopsAfterTheGivenNumberOfLines() {
        const Traced traced =
            trace("endings.c", "loop", {"LOWBIT_TRACE_FROM=0", "LOWBIT_TRACE_LINES=500"});
        QCOMPARE(traced.events.filter(QRegularExpression("^l ")).size(), 500);
        QCOMPARE(traced.events.last(), "x 11 lines");
    }

    /// In the expected events, # stands for any number, such as an object's.
    void showsWhatEachLineDoes_data() {
        QTest::addColumn<QString>("expected");
        QTest::newRow("bitset") << "l 24|a # 1|o # list 0 4|l 25";
        QTest::newRow("method") << "c 25 has|v this @#|v digit 2|l 12|o # list 7 7|v local @#|l "
                                   "13|a # 1|l 14|r 14 true";
        QTest::newRow("vector of bool") << "l 27|o # list false true false|l 28|a # 1|G total 1";
        QTest::newRow("set") << "l 29|o # set 4|v digits @#|l 30|a #|G total 2";
        QTest::newRow("map") << "o # record first 1 second 2|o # map '%20 @#|l 33|a #|l 34";
        QTest::newRow("hash table") << "l 34|o # set 8|v seen @#";
        QTest::newRow("loop") << "o # list 3 3|v queue @#|l 36|v i 0|l 37|a # 0|G total 5|l 36|v i "
                                 "1|l 37|a # 1|G total 8|l 36";
        QTest::newRow("lambda") << "v n 3|l 39|r 39 6";
        QTest::newRow("any number of arguments") << "v n 4|l 47|r 47 4|v wide ?long%20double";
        QTest::newRow("invalid pointer") << "l 41|v invalid ?invalid";
        QTest::newRow("exception") << "c 43 fail|v depth 8|l 19|G total -5|v depth -5|l 20|r # ?";
    }
    void showsWhatEachLineDoes() {
        QFETCH(const QString, expected);
        const QString events = trace("details.cpp", "", {"LOWBIT_TRACE_FROM=0"}).events.join(u'|');
        const QRegularExpression pattern(
            QRegularExpression::escape(expected).replace("\\#", "\\d+"));
        QVERIFY2(events.contains(pattern), qPrintable(events));
    }
};

LOWBIT_TEST(NativeTracerTest)
#include "native_tracer_test.moc"
