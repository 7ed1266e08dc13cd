#include "core/program/build.h"
#include "core/program/run.h"
#include "core/recording/managed_tracers.h"
#include "tests/support/puzzles.h"
#include "tests/support/test_main.h"

#include <QFileInfo>
#include <QRegularExpression>

using namespace lowbit;

/// Runs the solvers in fixtures/tracers with the tracers for Java and JavaScript, and reads the
/// events. The two solvers named "styles" do the same things, so they must give the same events.
class ManagedTracersTest : public QObject {
    Q_OBJECT

    struct Traced {
        Run run;
        QStringList events;

        QStringList ofKinds(const QString& letters) const {
            return events.filter(QRegularExpression("^[" + letters + "]"));
        }
    };

    /// Reading order needs a few wrong guesses on this puzzle.
    const Grid puzzle_ =
        gridOf("53..7....6..195....98....6.8...6...34..8.3..17...2...6961537284287419635345286179");
    const QStringList solvers_{"Styles.java", "styles.js"};
    QMap<QString, std::shared_ptr<const Build>> builds_;

    static CompleteSource sourceOf(const QString& name) {
        const auto source = std::get<Source>(Source::read(fixturePath("tracers/" + name)));
        return {.source = source,
                .fileName = name,
                .text = source.text,
                .mainClass = QFileInfo(name).baseName()};
    }

    /// Returns the number of the line that ends with this comment.
    static qsizetype lineMarked(const QString& solver, const QString& comment) {
        const QString text = sourceOf(solver).text;
        return text.left(text.indexOf("// " + comment + '\n')).count(u'\n') + 1;
    }

    static std::shared_ptr<const Build> built(const CompleteSource& source,
                                              const BuildRecipe& recipe) {
        const Build::Result result = Build::make(source, recipe);
        if (const auto* error = std::get_if<BuildError>(&result))
            qFatal("%s does not build: %s", qPrintable(source.fileName), qPrintable(error->output));
        return std::get<std::shared_ptr<const Build>>(result);
    }

    Traced trace(const QString& solver, const QString& argument, const QStringList& settings = {}) {
        if (!builds_.contains(solver)) {
            const CompleteSource source = sourceOf(solver);
            const bool isJava = source.source.language == SourceLanguage::Java;
            builds_[solver] = built(source, isJava ? javaTracer(source) : javaScriptTracer(source));
        }
        const QTemporaryDir folder;
        QStringList environment{"LOWBIT_TRACE=" + folder.filePath("trace"),
                                "LOWBIT_TRACE_CLUES=" + QString(lineOf(puzzle_))};
        for (const QString& setting : settings)
            environment << "LOWBIT_TRACE_" + setting;
        const Run run = Run::of(builds_[solver]->command() + QStringList{argument}, lineOf(puzzle_),
                                Duration(120), neverCancelled, {folder.path(), environment});
        return {run, QString(contentsOf(folder.filePath("trace"))).split('\n', Qt::SkipEmptyParts)};
    }

    void addRowsForEachSolver(const QStringList& arguments) const {
        QTest::addColumn<QString>("solver");
        QTest::addColumn<QString>("argument");
        for (const QString& solver : solvers_)
            for (const QString& argument : arguments)
                QTest::newRow(qPrintable(solver + ' ' + argument)) << solver << argument;
    }

    /// Returns "CELL DIGIT" for each digit that this line wrote. The solvers print the same form.
    static QStringList placementsAt(const Traced& traced, qsizetype line) {
        QStringList placements;
        for (const QString& event : traced.ofKinds("w"))
            if (event.section(' ', 2, 2).toInt() == line && !event.endsWith(" 0"))
                placements << event.section(' ', 3);
        return placements;
    }

    static QStringList printedLines(const Traced& traced) {
        return QString(traced.run.output).split(QRegularExpression("[\r\n]"), Qt::SkipEmptyParts);
    }

private slots:
    void reportsEachPlacementAtItsLine_data() {
        addRowsForEachSolver({"numbers", "from one", "texts", "from zero", "library", "map",
                              "cells", "flat", "row texts", "row variable", "copies",
                              "same digit"});
    }
    void reportsEachPlacementAtItsLine() {
        QFETCH(const QString, solver);
        QFETCH(const QString, argument);
        const Traced traced = trace(solver, argument);
        QVERIFY2(traced.run.endedWell(), traced.run.errors);
        QVERIFY(printedLines(traced).size() > puzzle_.blanks().size());
        QCOMPARE(placementsAt(traced, lineMarked(solver, argument)), printedLines(traced));
        QCOMPARE(traced.ofKinds("r").size(), traced.ofKinds("c").size());
    }

    void keepsTheStepsHoweverTheProgramEnds_data() {
        addRowsForEachSolver({"exit", "throw", "overflow"});
    }
    void keepsTheStepsHoweverTheProgramEnds() {
        QFETCH(const QString, solver);
        QFETCH(const QString, argument);
        const Traced traced = trace(solver, argument);
        QVERIFY(printedLines(traced).size() > puzzle_.blanks().size());
        QCOMPARE(placementsAt(traced, lineMarked(solver, "numbers")), printedLines(traced));
        const bool crashes = argument != "exit";
        QCOMPARE(traced.run.endedWell(), !crashes);
        QCOMPARE(traced.ofKinds("x").join(""),
                 crashes ? QString("x %1 crash").arg(lineMarked(solver, argument)) : QString());
    }

    void stopsAtEachLimit_data() { addRowsForEachSolver({"loop"}); }
    void stopsAtEachLimit() {
        QFETCH(const QString, solver);
        const Traced writes = trace(solver, "loop", {"WRITES=30"});
        QCOMPARE(writes.ofKinds("gw").size(), 30);
        QCOMPARE(writes.events.last(), QString("x %1 writes").arg(lineMarked(solver, "numbers")));

        const Traced lines = trace(solver, "loop", {"FROM=0", "LINES=500"});
        QCOMPARE(lines.ofKinds("l").size(), 500);
        QVERIFY(lines.events.last().endsWith(" lines"));

        // On a slow machine, the time may run out before the program reaches its endless loop.
        const Traced time = trace(solver, "loop", {"SECONDS=1"});
        QVERIFY(time.events.last().endsWith(" time"));
    }

    void reportsLinesVariablesAndReads_data() { addRowsForEachSolver({"details"}); }
    void reportsLinesVariablesAndReads() {
        QFETCH(const QString, solver);
        QString text = trace(solver, "details", {"FROM=0"}).events.join('|');
        const auto call =
            QRegularExpression(R"(o (\d+) list 1 2 3\|o (\d+) set\|c \d+ detailed\|)").match(text);
        QVERIFY2(call.hasMatch(), qPrintable(text));

        // The letters A to I stand for the lines of the function, M for `masks` and S for `seen`.
        QString expected = "v masks @M|v seen @S|"
                           "l A|v i 0|l B|l D|a M 0|o M list 5 2 3|l E|a M 0|%1 total 5|"
                           "l A|v i 1|l B|l C|"
                           "l A|v i 2|l B|l D|a M 2|o M list 5 2 7|l E|a M 2|%1 total 12|"
                           "l A|v i 3|l G|o S set 12|l H|a S|l I|a M 1|r I true|";
        expected.replace('M', call.captured(1)).replace('S', call.captured(2));
        for (char16_t line = u'A'; line <= u'I'; ++line)
            expected.replace(line, QString::number(lineMarked(solver, "first") + line - u'A'));
        expected = expected.arg('G');
        QCOMPARE(text.mid(call.capturedEnd(), expected.size()), expected);
    }

    void listsTheOpenCallsWhenTheDetailsBegin_data() { addRowsForEachSolver({"numbers"}); }
    void listsTheOpenCallsWhenTheDetailsBegin() {
        QFETCH(const QString, solver);
        const Traced plain = trace(solver, "numbers", {"WRITES=40"});
        const Traced detailed = trace(solver, "numbers", {"WRITES=40", "FROM=30"});
        QCOMPARE(detailed.ofKinds("gw"), plain.ofKinds("gw"));
        QCOMPARE(detailed.ofKinds("gwR").indexOf("R"), 30);

        const qsizetype restart = detailed.events.indexOf("R");
        const qsizetype firstLine = detailed.events.indexOf(QRegularExpression("[lr] .*"), restart);
        const Traced before{{}, detailed.events.first(restart)};
        const Traced listing{{}, detailed.events.mid(restart, firstLine - restart)};
        QCOMPARE(listing.ofKinds("c").size(),
                 before.ofKinds("c").size() - before.ofKinds("r").size());
        QVERIFY(listing.events.contains("G puzzle '" + QString(lineOf(puzzle_))));
        // Each open call of solve() works on the next cell.
        const QStringList cells = listing.ofKinds("v").filter("v cell ");
        QVERIFY(cells.size() > 2);
        for (qsizetype depth = 0; depth < cells.size(); ++depth)
            QCOMPARE(cells[depth], QString("v cell %1").arg(depth));
    }

    void doesNotChangeWhatAProgramPrints_data() {
        QTest::addColumn<QString>("program");
        for (const char* program : {"Syntax.java", "syntax.js", "syntax.mjs"})
            QTest::newRow(program) << program;
    }
    void doesNotChangeWhatAProgramPrints() {
        QFETCH(const QString, program);
        const CompleteSource source = sourceOf(program);
        const auto build = built(source, rowOf(source.source.language).recipe);
        const Run plain =
            Run::of(build->command() + QStringList{"two words"}, lineOf(puzzle_), Duration(120));
        QVERIFY2(plain.endedWell(), plain.errors);
        QCOMPARE(trace(program, "two words").run.output, plain.output);
        const Traced detailed = trace(program, "two words", {"FROM=0"});
        QVERIFY2(detailed.run.endedWell(), detailed.run.errors);
        QCOMPARE(detailed.run.output, plain.output);
        QVERIFY(!detailed.ofKinds("l").isEmpty());
    }
};

LOWBIT_TEST(ManagedTracersTest)
#include "managed_tracers_test.moc"
