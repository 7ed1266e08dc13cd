// Checks the commands of lowbit-cli on boards other than the classic board.

#include "core/formats/writer.h"
#include "tests/support/boards.h"
#include "tests/support/cli.h"
#include "tests/support/test_main.h"

using namespace lowbit;

class CliBoardsTest : public QObject {
    Q_OBJECT

private slots:
    void answersKeepTheFormOfThePuzzle() {
        QCOMPARE(run("solve", "1..4.41.2..3.32.\n").out, "1234341221434321\n");
        const Grid full = solve(Grid(Board::of(16).value().withSymbols(Symbols::Letters))).solution;
        const QByteArray rows = bareRows(full.with(Cell(), std::nullopt)).replace('.', '-');
        QCOMPARE(run("solve", "2\n" + rows + '\n' + rows).out,
                 bareRows(full) + '\n' + bareRows(full));
    }

    void rulesComeFromTheOption() {
        QCOMPARE(run("count", "................\n").out, "288\n");
        QCOMPARE(run("count --rules diagonal", "................\n").out, "48\n");
        QVERIFY(
            run("count --rules windoku", "1..4.41.2..3.32.\n").errors.contains("no windoku board"));
        for (const char* command : {"solve", "check"})
            QVERIFY(run(command, "1234.4..........\n").errors.contains("add --rules diagonal"));
    }

    void classicOnlyCommandsSayWhy() {
        QVERIFY(run("rate", "1..4.41.2..3.32.\n").out.startsWith("unrated only the classic"));
        QVERIFY(run("canonical", "1..4.41.2..3.32.\n").errors.contains("only the classic"));
        QVERIFY(run("generate --size 6 --level easy", "").errors.contains("needs ratings"));
        QCOMPARE(run("generate --size 10", "").status, 2);
    }

    void onlyExactCopiesAreDuplicates() {
        const QByteArray two = "1..4.41.2..3.32.\n2..4.42.1..3.31.\n";
        QCOMPARE(run("convert --unique --format line", two + two).out, two);
    }
};

LOWBIT_TEST(CliBoardsTest)
#include "cli_boards_test.moc"
