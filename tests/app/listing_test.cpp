#include "core/listing/code_listing.h"
#include "core/search/search.h"
#include "core/search/trace.h"
#include "tests/support/puzzles.h"
#include "tests/support/test_main.h"

#include <QProcess>
#include <QTemporaryDir>

using namespace lowbit;

class ListingTest : public QObject {
    Q_OBJECT

    /// Runs the program, and returns what it printed. If the program fails, the returned text
    /// reports the failure.
    static QByteArray outputOf(const QString& program, const QStringList& arguments,
                               const QByteArray& input) {
        QProcess process;
        process.setProcessChannelMode(QProcess::MergedChannels);
        process.start(program, arguments);
        process.write(input);
        process.closeWriteChannel();
        if (!process.waitForFinished(120'000) || process.exitStatus() != QProcess::NormalExit ||
            process.exitCode() != 0)
            return program.toUtf8() + " failed: " + process.readAll();
        return process.readAll();
    }

    /// Returns grids of every kind (solvable, clashing, full, unsolvable and empty) on which the
    /// strategy finishes quickly.
    static std::vector<Grid> puzzlesFor(Strategy strategy) {
        std::vector<Grid> puzzles{wikipedia, gridOf("1234.....5...5"), wikipediaSolved,
                                  gridOf("12345678.........9"), Grid()};
        Random random(1);
        while (puzzles.size() < 35) {
            const Grid grid = randomGrid(random, 15 + random.below(15));
            Search search(grid, strategy);
            search.runTo(600);
            if (search.finished())
                puzzles.push_back(grid);
        }
        return puzzles;
    }

    static void checkProgram(Strategy strategy, const QString& program,
                             const QStringList& arguments) {
        QByteArray input = "12345\n\n";
        QByteArray answers = "unreadable\n";
        QByteArray traced = answers;
        for (const Grid& puzzle : puzzlesFor(strategy)) {
            Search search(puzzle, strategy);
            while (!search.finished())
                traced += traceLine(search.step(), Board()) + '\n';
            const QByteArray answer =
                search.outcome() == Outcome::Solved ? lineOf(search.grid()) : "no solution";
            input += lineOf(puzzle) + '\n';
            answers += answer + '\n';
            traced += answer + '\n';
        }
        QCOMPARE(outputOf(program, arguments + QStringList{"--trace"}, input).split('\n'),
                 traced.split('\n'));
        input.replace('.', '0').replace('\n', "\r\n");
        QCOMPARE(outputOf(program, arguments, input + "end\r\n" + lineOf(wikipedia)), answers);
    }

    static void addStrategyRows() {
        QTest::addColumn<Strategy>("strategy");
        for (const StrategyRow& row : strategyTable)
            QTest::newRow(std::string(row.keyword).c_str()) << row.id;
    }

    QString save(const QByteArray& text, const QString& name) const {
        QFile file(folder_.filePath(name));
        if (!file.open(QIODevice::WriteOnly) || file.write(text) != text.size())
            qFatal("Cannot write %s", qPrintable(file.fileName()));
        return file.fileName();
    }

    QTemporaryDir folder_;

private slots:
    void showsEachPhaseOnceInNarrowLines_data() { addStrategyRows(); }
    void showsEachPhaseOnceInNarrowLines() {
        QFETCH(const Strategy, strategy);
        for (const Language language : {Language::Cpp, Language::Python, Language::Pseudocode}) {
            const QString whole = wholeListing(strategy, language);
            QVERIFY(!whole.contains('@'));
            const std::vector<CodeLine> shown = shownListing(strategy, language);
            QCOMPARE(shown.at(0).phase, Phase::Start);
            std::size_t phases = 0;
            QString text;
            for (const CodeLine& line : shown) {
                QVERIFY2(line.text.size() <= 46, qPrintable(line.text));
                QVERIFY2(whole.contains('\n' + line.text + '\n'), qPrintable(line.text));
                if (line.phase)
                    QCOMPARE(*line.phase, static_cast<Phase>(phases++));
                text += line.text;
            }
            QCOMPARE(phases, phaseKeywords.size());
            QVERIFY(text.contains("bit = x & -x"));
        }
    }

    void cppTakesTheSameStepsAsSearch_data() { addStrategyRows(); }
    void cppTakesTheSameStepsAsSearch() {
        QFETCH(const Strategy, strategy);
        const QString source = save(wholeListing(strategy, Language::Cpp), "solver.cpp");
        const QString program = folder_.filePath("solver");
        QCOMPARE(outputOf(LOWBIT_COMPILER, {source, "-o", program}, {}), "");
        checkProgram(strategy, program, {});
    }

    void pythonTakesTheSameStepsAsSearch_data() { addStrategyRows(); }
    void pythonTakesTheSameStepsAsSearch() {
        QFETCH(const Strategy, strategy);
        checkProgram(strategy, "python3",
                     {save(wholeListing(strategy, Language::Python), "solver.py")});
    }
};

LOWBIT_TEST(ListingTest)
#include "listing_test.moc"
