// Uses every public name of the headers that version 1.0.0 installed, the way that version allowed.
// Such a program has to compile unchanged with every later version: if this one does not, mend the
// library and leave this file alone.

#include <algorithm>
#include <core/board/cancel.h>
#include <core/board/cell.h>
#include <core/board/digit.h>
#include <core/board/grid.h>
#include <core/board/unit.h>
#include <core/engine/engine.h>
#include <core/search/candidate_counts.h>
#include <core/search/search.h>
#include <cstdio>
#include <lowbit.h>
#include <source_location>
#include <type_traits>
#include <utility>

using namespace lowbit;

namespace {

int failures = 0;

void check(bool holds, std::source_location where = std::source_location::current()) {
    if (holds)
        return;
    std::fprintf(stderr, "%s:%u: the check failed\n", where.file_name(), where.line());
    ++failures;
}

template <typename Expected, typename Actual>
constexpr bool is(const Actual& actual, const Expected& expected) {
    static_assert(std::is_same_v<Actual, Expected>);
    return actual == expected;
}

/// Whether the enumerators are bytes that count from 0.
template <typename Enum>
constexpr bool countFromZero(std::initializer_list<Enum> values) {
    static_assert(std::is_same_v<std::underlying_type_t<Enum>, std::uint8_t>);
    int next = 0;
    return std::ranges::all_of(values,
                               [&](Enum value) { return static_cast<int>(value) == next++; });
}

// Arto Inkala's puzzle of 2012.
constexpr std::string_view puzzleLine =
    "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..";
constexpr std::string_view solutionLine =
    "812753649943682175675491283154237896369845721287169534521974368438526917796318452";

// cell.h

constexpr Cell r4c7(3, 6);
static_assert(is<std::size_t>(cellCount, 81));
static_assert(is<std::size_t>(Cell().index(), 0) && Cell(std::size_t{33}) == r4c7);
static_assert(is<int>(r4c7.row(), 3) && is<int>(r4c7.column(), 6) && is<int>(r4c7.box(), 5));
static_assert(Cell() != r4c7 && is(Cell() <=> r4c7, std::strong_ordering::less));
static_assert(std::is_same_v<decltype(allCells), const std::array<Cell, 81>> &&
              allCells[33] == r4c7);

constexpr CellSet corners{{0, 0}, {8, 8}};
constexpr CellSet firstTwo{{0, 0}, {0, 1}};
static_assert(CellSet().empty() && !corners.empty() && is<int>(CellSet::all().size(), 81));
static_assert(corners.hasSeveral() && !CellSet{r4c7}.hasSeveral());
static_assert(corners.contains({8, 8}) && !corners.contains(r4c7));
static_assert(CellSet::all().containsAll(corners) && !corners.containsAll(firstTwo));
static_assert(corners.intersects(firstTwo) && !corners.intersects({r4c7}));
static_assert(is(corners.first(), Cell()) && is(*corners, Cell()));
static_assert(is(corners & firstTwo, CellSet{Cell()}) && (corners | firstTwo).size() == 3);
static_assert((corners ^ firstTwo) == CellSet{{0, 1}, {8, 8}} &&
              corners - firstTwo == CellSet{Cell(8, 8)});
static_assert(is(corners.begin(), corners) && is(CellSet::end(), CellSet()) && corners != firstTwo);
static_assert([] {
    CellSet cells;
    cells.insert(r4c7);
    cells.insert({4, 4});
    cells.erase({4, 4});
    (((cells |= corners) ^= firstTwo) -= {Cell(8, 8)}) &= CellSet::all();
    std::size_t sum = 0;
    for (const Cell cell : cells)
        sum += cell.index();
    ++cells;
    return sum == 34 && cells == CellSet{r4c7};
}());
static_assert([] {
    PerCell<int> table{{7}};
    table[r4c7] = 5;
    const PerCell<int> copy = table;
    const auto& [items] = copy;
    return copy[Cell()] == 7 && table.items[33] == 5 &&
           is<std::array<int, 81>>(items, table.items) && copy == table && copy != PerCell<int>();
}());

// digit.h

constexpr Digit five(5);
static_assert(is<int>(Digit().value(), 1) && is<std::size_t>(five.index(), 4) &&
              is<char>(five.character(), '5'));
static_assert(five == Digit(5) && five != Digit() &&
              is(Digit() <=> five, std::strong_ordering::less));

constexpr DigitSet twoFive{Digit(2), five};
constexpr DigitSet oneTwo = DigitSet::fromMask(0b11U);
static_assert(is<std::uint16_t>(twoFive.mask(), 0b10010) &&
              DigitSet::fromMask(~0U) == DigitSet::all());
static_assert(DigitSet().empty() && !twoFive.empty() && is<int>(DigitSet::all().size(), 9));
static_assert(twoFive.hasSeveral() && !DigitSet{five}.hasSeveral());
static_assert(twoFive.contains(five) && !oneTwo.contains(five));
static_assert(is(twoFive.lowest(), Digit(2)) && is(*twoFive, Digit(2)));
static_assert(is(twoFive & oneTwo, DigitSet{Digit(2)}) && (twoFive | oneTwo).mask() == 0b10011);
static_assert((~oneTwo).mask() == 0b111111100 && twoFive - oneTwo == DigitSet{five});
static_assert(is(twoFive.begin(), twoFive) && is(DigitSet::end(), DigitSet()) && twoFive != oneTwo);
static_assert([] {
    DigitSet digits;
    digits.insert(Digit(9));
    digits.insert(Digit(8));
    digits.erase(Digit(8));
    digits.toggle(Digit(7));
    ((digits |= twoFive) -= oneTwo) &= DigitSet::all();
    int sum = 0;
    for (const Digit digit : digits)
        sum += digit.value();
    const Digit lowest = digits.takeLowest();
    ++digits;
    return sum == 21 && lowest == five && digits == DigitSet{Digit(9)};
}());
static_assert([] {
    PerDigit<int> table{{7}};
    table[five] = 3;
    const PerDigit<int> copy = table;
    const auto& [items] = copy;
    return copy[Digit(1)] == 7 && table.items[4] == 3 &&
           is<std::array<int, 9>>(items, table.items) && copy == table && copy != PerDigit<int>();
}());

// unit.h

static_assert(countFromZero({Unit::Kind::Row, Unit::Kind::Column, Unit::Kind::Box}));
static_assert(is<std::size_t>(Unit::count, 27) && Unit() == Unit::row(0));
static_assert(Unit(Unit::Kind::Column, 2) == Unit::column(2) &&
              is(Unit::box(4).kind(), Unit::Kind::Box));
static_assert(is<int>(Unit::box(4).position(), 4) && is<std::size_t>(Unit::box(4).index(), 22));
static_assert(Unit::row(8) != Unit::box(8) &&
              is(Unit::row(8) <=> Unit::column(0), std::strong_ordering::less));
static_assert(std::is_same_v<decltype(allUnits), const std::array<Unit, 27>> &&
              allUnits[9] == Unit::column(0));
static_assert(is(unitsOf(r4c7), std::array{Unit::row(3), Unit::column(6), Unit::box(5)}));
static_assert(cellsOf(Unit::row(0)).size() == 9 && cellsOf(Unit::row(0)).containsAll(firstTwo));
static_assert(peersOf(r4c7).size() == 20 && peersOf(r4c7).contains({5, 8}));
static_assert(&tables::unitsOfCell[r4c7] == &unitsOf(r4c7));
static_assert(is(tables::cellsOfUnit[22], cellsOf(Unit::box(4))));
static_assert(is(tables::peersOfCell[r4c7], peersOf(r4c7)));

// grid.h

static_assert(std::is_same_v<Grid::Bytes, std::array<std::uint8_t, 81>>);
static_assert([] {
    Grid grid(Grid::Bytes{8, 1, 2});
    grid.set(r4c7, five);
    grid.set({0, 1}, std::nullopt);
    grid.clear({0, 2});
    return is(grid[r4c7], std::optional(five)) && !grid[{0, 1}] && grid.bytes()[0] == 8 &&
           grid.bytes()[2] == 0 && grid != Grid() && Grid() == Grid(Grid::Bytes{});
}());

void useGrid(const Grid& puzzle, const Grid& solution) {
    check(is<std::string>(r4c7.name(), "r4c7"));
    check(is(Grid::fromLine(std::string(81, '0')), std::optional(Grid())) &&
          !Grid::fromLine("123"));
    check(is(puzzle.toLine(), std::string(puzzleLine)));
    const std::array<char, 81> characters = puzzle.characters();
    check(std::ranges::equal(characters, puzzleLine));
    check(puzzle.filled().size() == 21 && is(puzzle.blanks(), CellSet::all() - puzzle.filled()));
    check(is(puzzle.cellsWith(Digit(2)), CellSet{Cell(2, 6)}));
    check(is(puzzle.freeIn(Unit::row(0)), ~DigitSet{Digit(8)}));
    check(is(puzzle.candidates({7, 6}), DigitSet{Digit(3), Digit(9)}));
    check(puzzle.clashes().empty() && is(puzzle.with({0, 1}, Digit(8)).clashes(), firstTwo));
    check(solution.extends(puzzle) && !puzzle.with({0, 0}, std::nullopt).extends(puzzle));
}

// cancel.h and engine.h

static_assert(std::is_same_v<Cancelled, std::function<bool()>>);
static_assert(std::is_same_v<SolutionCount, std::uint64_t>);
static_assert(countFromZero({VectorPath::Portable128, VectorPath::Avx2, VectorPath::Avx512}));
static_assert(Answer{}.count == 0 && Answer{}.solution == Grid());

void useEngine(const Grid& puzzle, const Grid& solution) {
    const std::vector<VectorPath> paths = availablePaths();
    check(paths.front() == VectorPath::Portable128 && std::ranges::count(paths, bestPath()) == 1);

    const auto [count, found] = solve(puzzle);
    check(is<SolutionCount>(count, 1) && is(found, solution));
    check(solve(puzzle, 2) == Answer{1, solution} &&
          solve(puzzle) != Answer{.count = 2, .solution = solution});
    check(solve(Grid()).count == 1 && solve(Grid(), 3).count == 3);

    const auto [limit, path, cancelled, onSolution] = SolveOptions();
    check(is<SolutionCount>(limit, 1) && is(path, bestPath()) && !cancelled() && !onSolution);
    check(!neverCancelled());

    const std::vector<Grid> batch{Grid(), puzzle, puzzle.with({0, 1}, Digit(8))};
    const std::vector<Answer> answers = solveAll(batch);
    check(answers.size() == 3 && answers[0].count == 1 && answers[1].solution == solution &&
          answers[2].count == 0);
    std::array<int, 3> seen{};
    const std::function<void(std::size_t, const Grid&)> tally =
        [&](std::size_t index, const Grid&) { ++seen.at(index); };
    solveAll(std::span<const Grid>(batch), {4, VectorPath::Portable128, neverCancelled, tally});
    check(seen == std::array{4, 1, 0});

    check(is<SolutionCount>(countSolutions(Grid(), {.limit = 50}), 50));
    const Cancelled atOnce = [] { return true; };
    check(countSolutions(Grid(), {.limit = 1'000'000,
                                  .path = bestPath(),
                                  .cancelled = atOnce,
                                  .onSolution = nullptr}) < 1'000'000);
    check(is(redundantClues(solution), CellSet::all()));
}

// candidate_counts.h

void useCandidateCounts() {
    CandidateCounts counts{Grid()};
    const CellSet losers = counts.remove(five, corners);
    check(losers == corners && counts.remove(five, corners).empty());
    check(is(std::as_const(counts).fewest(CellSet::all()), corners));
    counts.restore(five, losers);
    check(counts.fewest(CellSet::all()) == CellSet::all());
}

// search.h

static_assert(std::is_same_v<StepCount, std::uint64_t> && is(endlessSteps, ~StepCount{0}));
static_assert(countFromZero({Strategy::Mrv, Strategy::Sequential}));
static_assert(countFromZero({Outcome::Searching, Outcome::Solved, Outcome::NoSolution,
                             Outcome::ClashingClues}));
static_assert(countFromZero({Step::Kind::Place, Step::Kind::Undo}));
static_assert(Step{}.kind == Step::Kind::Place && !Step{}.isGuess && Choice{}.untried.empty());

void useSteps(const Grid& puzzle) {
    Search search(puzzle, Strategy::Mrv);
    const Search& view = search;
    const Cell r8c7(7, 6);
    const DigitSet threeNine{Digit(3), Digit(9)};
    check(view.strategy() == Strategy::Mrv && view.outcome() == Outcome::Searching);
    check(!view.finished() && !view.atDeadEnd() && view.pending().cell == r8c7);
    check(is(view.candidates(r8c7), threeNine) &&
          is(view.freeIn(Unit::row(0)), ~DigitSet{Digit(8)}));

    const Step step = search.step();
    const auto [kind, cell, digit, isGuess] = step;
    check(kind == Step::Kind::Place && cell == r8c7 && digit == Digit(3) && is(isGuess, true));
    check(step == Step{Step::Kind::Place, r8c7, Digit(3), true});
    check(step != Step{.kind = Step::Kind::Undo, .cell = r8c7, .digit = Digit(3), .isGuess = true});

    const std::span<const Choice> path = view.path();
    const auto [chosen, tried, candidates, untried] = path.front();
    check(path.size() == 1 && path.front().isGuess() && chosen == r8c7 && tried == Digit(3));
    check(candidates == threeNine && untried == DigitSet{Digit(9)});
    check(path.front() == Choice{r8c7, Digit(3), threeNine, {Digit(9)}});
    check(path.front() !=
          Choice{.cell = r8c7, .digit = Digit(3), .candidates = threeNine, .untried = {}});
}

void useWholeSearches(const Grid& puzzle, const Grid& solution) {
    Search search(puzzle, Strategy::Mrv);
    search.runTo(100);
    check(is<StepCount>(search.steps(), 100));
    Search checkpoint = search;
    search.runTo();
    check(search.finished() && search.outcome() == Outcome::Solved && is(search.grid(), solution));
    check(is<StepCount>(search.placements(), 10101) && is<StepCount>(search.undos(), 10041));
    check(is<std::size_t>(search.depth(), 60));
    checkpoint.runTo(endlessSteps);
    check(checkpoint.steps() == search.steps());

    search = {puzzle, Strategy::Sequential};
    check(search.step().cell == Cell(0, 1));
    check(Search(puzzle.with({0, 1}, Digit(8)), Strategy::Mrv).outcome() == Outcome::ClashingClues);
    Search hopeless(puzzle.with({0, 1}, Digit(2)), Strategy::Mrv);
    hopeless.runTo();
    check(hopeless.outcome() == Outcome::NoSolution);
}

} // namespace

int main() {
    const Grid puzzle = Grid::fromLine(puzzleLine).value();
    const Grid solution = Grid::fromLine(solutionLine).value();
    useGrid(puzzle, solution);
    useEngine(puzzle, solution);
    useCandidateCounts();
    useSteps(puzzle);
    useWholeSearches(puzzle, solution);
    return failures == 0 ? 0 : 1;
}
