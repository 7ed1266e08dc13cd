#include "core/judge/suite.h"

#include "core/judge/letter_puzzles.h"

namespace lowbit {
namespace {

// Every puzzle has exactly one solution. The exercises that learners follow promise this, so a
// right solver may rely on it.
//
// The puzzles were chosen with "mutants", which are solvers with one deliberate fault each
// (tests/support/mutants.h). After you change a puzzle, run mutant_test. It lists the faults that
// the suite no longer finds.
constexpr std::array lines{
    // Each of these puzzles has one blank. It is the middle cell, the first cell, the last cell, a
    // cell that needs a 1, and a cell that needs a 9.
    "3761824599147563822854937166913782457485.9631532614978863245197457961823129837564",
    ".81524763567893214342671895426317589758269431193458672875132946239746158614985327",
    "29413675851792864363847529184651732975924318632168947518576293447389156296235481.",
    "6351487297413298562987563.4514267938869531247327894561956483172183672495472915683",
    "86521937441275396837986412575164829364839251729317584612653748.937481652584926731",
    // The blanks are a whole row, a whole column, a whole box, and all nine places of one digit.
    "931247568425863179768195324.........394786251816352947259471683143628795687539412",
    "461239.57857146.32392578.61579612.84123894.76648753.29285961.43936487.15714325.98",
    "527386149814957362369412758758169234231845976496273581975...413642...897183...625",
    "1962.4835.23185694548369.216148529.338.49156295263.14846952831.2.5913486831.46259",
    // A box check that skips one of its nine positions is right on almost all random puzzles, so
    // these puzzles were built for it. Their blanks form rectangles, with a corner in each of four
    // boxes. The rows and columns allow two ways to fill a rectangle, and only one clue in each box
    // rules out the wrong way. These four clues have the same position in their boxes:
    //
    //     2 - - | 1 - -       The blanks (?) must be  1 2  and not  2 1
    //     - ? - | - ? -                               2 1           1 2
    //     ------+------
    //     1 - - | 2 - -       Each position has two rectangles: one for solvers that try the low
    //     - ? - | - ? -       digits first, and one for solvers that try the high digits first.
    //
    // In the first puzzle, the position of each such clue equals the number of the blank's row.
    "41367295867.84923.8.91.546736.98472.5427631897982516431.45.7896956418372287396514",
    "946215873.15978.242873645918734.1.56492653187.5.782..973.5.6..8129837465568149732",
    "43.179.2895.43.16781725643938.947.1276932.85.12468579359.71.34667359.28.241863975",
    "7.419635.2.5.7.8.91932584766573821948319452674.9.6....916.24.833.8.17925572839641",
    "169832754385.4762.47.51639.291768543.54.238..8.7.95216....519..923674185516289437",
    "239648715..1..9682586721934.4783215.128965473.95..726...41.382.8132965477625.439.",
    // From 12 to 44 blanks. Here a solver starts to make wrong guesses.
    "712..5864.59467213.34281795.4.6.897117652..3.9.3.74526597813642461952387328746159",
    "598..23472..893..531674589298..7.456457.8.2.3.2135478.84963.5.176..189.4135429.78",
    "4.2.3587.178694235.958...6473.58..42.84.6951.6..2439..8..95.721.163.2..85.741..9.",
    "5..4986..49.7......16.32.8412.8.9.4.96.1.32...73..4..6...9.583.35.6.1.72281.475.9",
    "87.36...4.4.9.58..9.3.7.2.5.361...2..5.2....3.8......9.24.3..9.3.7.2..8.16.749.5.",
    // A random puzzle exposed a mutant that all the other puzzles miss. Clues were then added for
    // as
    // long as the mutant still failed.
    "...16342.36.4....11245..3.6238657149..12.463...63....2612945783795836214..37..965",
    // A search chose these puzzles one at a time. It started from puzzles of Lowbit's generator,
    // changed their clues and digits, and kept the puzzle that exposed the most remaining mutants.
    // It accepted only puzzles that simple solvers finish quickly. Every clue is needed, so a
    // solver
    // that overlooks a clue can find a wrong solution.
    ".....5.2...8...6..5.28...1...4.9.25...64..9...3....7.......3...17..2.8.4...1.6...",
    "...3...8..2..4...74..91.......4..2..7..8...5.6.5...9.8.9..7.52...12..8.9..6......",
    "2...8.74171....8..8..6..........26.....15.9.8.31.......4...3.6..9.4..3....79.....",
    "1.5...3.2......67..34........86........4..98...91...5..7...3...2...19.4.9...4...5",
    "...1..82.248.......1...6..3.896..1...2...4...........7.......3...3.5...8..7.39.6.",
    "8..9..3..9..1.3..8.....4.......56.2.1..4.765...4.1..8..79.......1....5..35.....42",
    "68174..5...58...1.9......7..1...9.........58.5.76......6.57...3.....346..2.......",
    ".....36..53..9......7...1....2...591.8.......7..1....44.68...3..2.5.1..7......2..",
    "..67..3.9...94.7........8........2...34..1..886...2.9........5..9.1....3385....2.",
    "6....851..2.1.........763...5..97..6.8.....27..3.8............5..1...9....295..8.",
    "9..53..1.....84...53......7.1.9....8....6.79.6............2.8.3.24........31..64.",
    ".....1.7....3.81..9....7.68...8.....715..6...2.3.......6......58.7..4..95...2.7..",
    "....67.....2..1.3.4....58.1...1...7.....96.2.218.......6....2931.5......3.......7",
    ".8.....12.......5..6..12..434.......19....62.....8...57..2.9.....357.9....9..8...",
    "..2.8.7.9......6.....12.4.5..1..9..2...85.9.44....3...2.5.........79.8..83.4.....",
    "......2.43548...........8.1.9..8...64685.3...7.........2..3..9...9..2.6....1.5...",
    ".6..28..9...6.7...2...5......13...6.8....9.....7....24...4...52.1..7....9.5.....8",
    "....93.1....2.7.....7..493.3.9.....1..6....5..528..7.3.64.1....1.......8...7...6.",
    // Newspaper puzzles from Lowbit's generator, from easy to extreme.
    "...1..4..376........27....9......582.....5.6.49..2.....5......7.......4.9..27...1",
    ".......47.72.6......9.8..5.2.7.....15....8.....3..798......4...1.....2.....32.4..",
    "6..1.58...3......9.84..9..2...3.....2...8.3.186..4.......69....1.........2.....73",
    "..1....86.....7.5.95.....1....9.48......3.2...8..6..3.79..43.......8.6..36...5...",
    ".15..3...37.8..1....9....5...1.........3...9.4...9.3.6.5..1...22....6.7.....4.5..",
    "8...52..7..4..7..3...9...1.....6.....5....32.2.84......3.7...92..26..7..74...9...",
    "..523......4..73..2...84..9..8....2........64....4.7..8......53.......8.72...1...",
    // At the start, every blank has at least three candidates. This puzzle exposes solvers that can
    // only guess between two digits.
    "...5...63.8.1..........7.....9..1...6...2...5......829.4.2..5..526...1..9....4...",
    // These puzzles are hard for a solver that fills cells in reading order. It needs 1 million, 10
    // million and 58 million placements for them. MRV needs fewer than 1,200. The digits were
    // exchanged
    // with each other so that the first blanks need the highest digits.
    ".....1....45....9.......5..8.6.........5.3.16.....2..7.9.13..64.5...9...2....6...",
    "........1....3..7.1..7.....8......5...2.95..45...76.13.6.....8...89....7..3.8.2..",
    "..............38...3......9......7..2.5.37..8.74.1.29..5.......34.96...21...4.5..",
};

} // namespace

Suite Suite::builtIn(const Board& board) {
    Suite suite{.isGraded = true, .isBuiltIn = true};
    using Lines = std::span<const char* const>;
    for (const char* line : board.isClassic() ? Lines(lines) : Lines(letterPuzzles))
        suite.puzzles.push_back(Grid::fromLine(line, board).value());
    return suite;
}

} // namespace lowbit
