#include "core/formats/extra_text.h"
#include "core/formats/list_writer.h"
#include "tests/support/account.h"
#include "tests/support/test_main.h"

using namespace lowbit;
using namespace lowbit::accounts;

class ListWriterTest : public QObject {
    Q_OBJECT

    /// Returns a random puzzle that is related to `puzzle`. If the two are written one after the
    /// other, the reader could wrongly take them for a single record.
    static Puzzle relativeOf(const Grid& puzzle, const Grid& solution, Random& random) {
        const Cell blank = random.pick(puzzle.blanks());
        switch (random.below(10)) {
        case 0:
            return {{solution}};
        case 1:
            return {{puzzle.with(blank, solution[blank])}};
        case 2:
            return {{puzzle, Grid().with(blank, solution[blank])}};
        case 3: {
            Position finished{puzzle};
            for (const Cell cell : puzzle.blanks())
                finished.setEntry(cell, solution[cell]);
            return {finished};
        }
        case 4: {
            Position marked{puzzle};
            for (const Cell cell : puzzle.blanks())
                marked.marks[cell] = puzzle.candidates(cell);
            return {marked};
        }
        case 5: {
            Givens sukaku = puzzle;
            sukaku.excluded[blank] = {random.pick(classic::allDigits)};
            return {Position::startOf(sukaku)};
        }
        case 6:
            return {
                {std::array{Grid(), gridOf("123456789"), gridOf(".12345678"), gridOf("1234567891"),
                            gridOf("........5"), gridOf(regions.toStdString())}
                     .at(random.below(6U))}};
        case 7:
            return {{randomGrid(random, random.below(40))}};
        default:
            return {{puzzle}};
        }
    }

private slots:
    void whateverIsWrittenReadsBackAsTheSamePuzzles() {
        Random random(27);
        for (int round = 0; round < (sanitized ? 300 : 6000); ++round) {
            const LayoutName& name = writableLayouts.at(round % writableLayouts.size());
            const Arrangement arrangement = randomArrangement(random);
            std::vector<Puzzle> puzzles;
            ListWriter writer(name.layout);
            QByteArray text;
            for (int count = 1 + random.below(6); count > 0; --count) {
                Puzzle puzzle =
                    relativeOf(arrangement(wikipedia), arrangement(wikipediaSolved), random);
                puzzle.title = std::array{"", "Solution", "Killer Sudoku", "end", "<cage 3>"}.at(
                    random.below(5U));
                text += writer.next(puzzles.emplace_back(puzzle));
            }
            const Account read = accountOf(text);
            QVERIFY2(read.puzzles.size() == puzzles.size() && read.errors.isEmpty(),
                     text + read.errors.toUtf8());
            for (std::size_t index = 0; index < puzzles.size(); ++index) {
                const Position& written = puzzles[index].position;
                const Position& got = read.puzzles[index].position;
                const Losses losses = lossesOf(puzzles[index], name.layout);
                QVERIFY2(losses.clueStatus ? got.clues.extends(written.clues)
                                           : got.givens() == written.givens(),
                         text);
                QVERIFY2(losses.entries || losses.clueStatus || got.entries == written.entries,
                         text);
                QVERIFY2(name.layout != Layout::Sdk || read.puzzles[index] == puzzles[index], text);
            }
        }
    }

    void onlyAGridThatWouldBeMisreadIsAnnounced() {
        ListWriter writer(Layout::Line);
        QByteArray text;
        for (const Grid& grid : {wikipedia, wikipedia, inkalaSolved, wikipediaSolved})
            text += writer.next({{grid}});
        QCOMPARE(text, line(wikipedia) + line(wikipedia) + line(inkalaSolved) +
                           "# another puzzle\n" + line(wikipediaSolved));
        QCOMPARE(accountOf(text).remarks, "");
        QVERIFY(!hasExtraText(text));
    }
};

LOWBIT_TEST(ListWriterTest)
#include "list_writer_test.moc"
