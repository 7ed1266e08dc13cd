#include "ui/files/examples.h"

namespace lowbit {

std::vector<Example> Example::all() {
    const auto grid = [](std::string_view line) { return Grid::fromLine(line).value(); };
    // clang-format off
    return {
        {tr("Fits a blackboard"), tr("Two guesses, one of them wrong"),
         grid("1257684394861.9..7937..5861.71..6.933489.71.6.69.137.4853671.42614592378792384615")},
        {tr("Starts with a guess"), tr("Twelve empty cells"),
         grid("3.41827.97826953419..7348.2597268413648319275231547698473851926..9426.37.2.973..4")},
        {tr("Needs no guess"), tr("Wikipedia's example"),
         grid("53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79")},
        {tr("A few guesses"), tr("AI Escargot, by Arto Inkala"),
         grid("1....7.9..3..2...8..96..5....53..9...1..8...26....4...3......1..4......7..7...3..")},
        {tr("Deep backtracking"), tr("Arto Inkala, 2012"),
         grid("8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..")},
        {tr("MRV beats reading order"), tr("From Peter Norvig's essay"),
         grid("4.....8.5.3..........7......2.....6.....8.4......1.......6.3.7.5..2.....1.4......")},
        {tr("Many solutions"), tr("Peter Norvig's hard one"),
         grid(".....6....59.....82....8....45........3........6..3.54...325..6..................")},
        {tr("No solution"), tr("Peter Norvig's impossible one"),
         grid(".....5.8....6.1.43..........1.5........1.6...3.......553.....61........4.........")},
        {tr("Defeats brute force"), tr("Wikipedia's 17 clues"),
         grid("..............3.85..1.2.......5.7.....4...1...9.......5......73..2.1........4...9")},
        {tr("Each strategy beats the last"), tr("Seven searches, ever shorter"),
         grid("...9.21.4.1.......9..3.42..1.......3.....98...3.6...4.3......8.....8...5..6...3.9")},
    };
    // clang-format on
}

} // namespace lowbit
