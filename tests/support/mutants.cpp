#include "tests/support/mutants.h"

#include <algorithm>
#include <functional>
#include <sstream>

namespace lowbit::mutation {
namespace {

using enum Check;
using enum Choice;

constexpr int boxKind = 2;
constexpr std::array kindNames{"row", "column", "box"};
constexpr std::array rightFormulas{"r", "c", "r / 3 * 3 + c / 3"};
constexpr std::array accessNames{"loading", "testing", "placing", "undoing"};

/// A formula in the row `r` and the column `c` of a cell.
struct Formula {
    const char* text;
    int (*value)(int r, int c);
};
#define FORMULA(text)                                                                              \
    Formula {                                                                                      \
        #text, []([[maybe_unused]] int r, [[maybe_unused]] int c) { return (text); }               \
    }

/// Wrong formulas for the number of a unit, and for the first cell of a box.
constexpr std::array unitFormulas{
    FORMULA(r),
    FORMULA(c),
    FORMULA(0),
    FORMULA(r / 3),
    FORMULA(c / 3),
    FORMULA(r / 3 + c / 3),
    FORMULA(r / 3 * 3 + c % 3),
    FORMULA(r % 3 * 3 + c / 3),
    FORMULA(r % 3 * 3 + c % 3),
    FORMULA(c / 3 * 3 + r / 3),
    FORMULA(r / 3 * 2 + c / 3),
    FORMULA(r + c / 3),
    FORMULA(r / 3 * 3 + r / 3),
    FORMULA(r / 3 * (c / 3)),
    FORMULA(r / 4 * 3 + c / 4),
    FORMULA((r + 1) / 3 * 3 + (c + 1) / 3),
    FORMULA((r - 1) / 3 * 3 + (c - 1) / 3),
};
constexpr std::array cornerFormulas{
    FORMULA(9 * r + c),
    FORMULA(9 * (r / 3) + c / 3),
    FORMULA(9 * (r / 3) + c / 3 * 3),
    FORMULA(27 * (r / 3) + c / 3),
    FORMULA(9 * (r % 3) + c % 3),
    FORMULA(27 * (r / 3) + c),
    FORMULA(9 * r + c / 3 * 3),
    FORMULA(27 * (r / 3) + c / 3 * 3 + 1),
};
#undef FORMULA

/// Says whether the check of `cell` misses the cell `other`.
using Misses = std::function<bool(int cell, int other)>;

int positionOf(int cell, int kind) {
    return std::array{cell % 9, cell / 9, cell / 9 % 3 * 3 + cell % 3}[kind];
}

/// Makes the mutants of one style. Each function with a plural name adds one family of faults.
class Mutator {
public:
    explicit Mutator(const Style& style) : right_(style) {}

    std::vector<Mutant> all() && {
        using Family = std::pair<const char*, void (Mutator::*)()>;
        for (const auto& [name, addFamily] : std::to_array<Family>({
                 {"constraint", &Mutator::constraints},
                 {"bound of a check", &Mutator::checkBounds},
                 {"position in a check", &Mutator::positions},
                 {"cell of one unit", &Mutator::cellsOfOneUnit},
                 {"box table", &Mutator::boxEntries},
                 {"formula", &Mutator::formulas},
                 {"unseen cell", &Mutator::unseenCells},
                 {"unread clue", &Mutator::unreadClues},
                 {"unfilled cell", &Mutator::unfilledCells},
                 {"digit", &Mutator::digits},
                 {"undo", &Mutator::undos},
                 {"control", &Mutator::controls},
             })) {
            family_ = name;
            (this->*addFamily)();
        }
        return std::move(mutants_);
    }

private:
    void constraints() {
        for (int kind = 0; kind < 3; ++kind) {
            add("no check of the", kindNames[kind]).checkedDigits[kind] = 0;
            for (int third = 0; third < 3; ++third) {
                hide(add("no", kindNames[kind], "check in band", third), kind,
                     [=](int cell, int) { return cell / 27 == third; });
                hide(add("no", kindNames[kind], "check in stack", third), kind,
                     [=](int cell, int) { return cell % 9 / 3 == third; });
            }
            for (int access = 0; access < accessCount(); ++access)
                for (auto& tables :
                     add("no", kindNames[kind], "when", accessNames[access]).table[access])
                    tables[kind] = Solver::nothing;
        }
    }

    void checkBounds() {
        for (int line = 0; line < 3; ++line) {
            hide(add("the box check skips its row", line), boxKind,
                 [=](int, int other) { return other / 9 % 3 == line; });
            hide(add("the box check skips its column", line), boxKind,
                 [=](int, int other) { return other % 3 == line; });
        }
        hide(add("the box check reads 2 by 2 cells"), boxKind,
             [](int, int other) { return other / 9 % 3 == 2 || other % 3 == 2; });
        hide(add("the box check reads only a diagonal"), boxKind,
             [](int, int other) { return other / 9 % 3 != other % 3; });
        for (int kind = 0; kind < 3 && scans(); ++kind) {
            const char* name = kindNames[kind];
            hide(add("the", name, "check stops at the cell"), kind, std::less{});
            hide(add("the", name, "check starts at the cell"), kind, std::greater{});
            hide(add("the", name, "check skips position r"), kind,
                 [=](int cell, int other) { return positionOf(other, kind) == cell / 9; });
            hide(add("the", name, "check skips position c"), kind,
                 [=](int cell, int other) { return positionOf(other, kind) == cell % 9; });
        }
    }

    void positions() {
        for (int kind = 0; kind < 3; ++kind)
            for (int position = 0; position < 9; ++position)
                hide(add("each", kindNames[kind], "check skips position", position), kind,
                     [=](int, int other) { return positionOf(other, kind) == position; });
    }

    void cellsOfOneUnit() {
        for (int kind = 0; kind < 3 && isFast(); ++kind)
            for (int cell = 0; cell < 81; ++cell)
                hide(add("one", kindNames[kind], "check skips cell", cell), kind,
                     [=](int, int other) { return other == cell; });
    }

    void boxEntries() {
        for (int cell = 0; cell < 81; ++cell)
            for (int box = 0; box < 9; ++box)
                if (box != unitOf(cell, boxKind))
                    assign(add("cell", cell, "is in box", box), cell, boxKind, box);
    }

    void formulas() {
        for (const auto& [text, value] : unitFormulas) {
            for (int kind = 0; kind < 3; ++kind) {
                if (text == std::string_view(rightFormulas[kind]))
                    continue;
                Solver& solver = add("the", kindNames[kind], "is", text);
                for (int cell = 0; cell < 81; ++cell)
                    assign(solver, cell, kind, value(cell / 9, cell % 9));
            }
            for (int access = 0; access < accessCount(); ++access) {
                auto& table = add("the box is", text, "when", accessNames[access]).table[access];
                for (int cell = 0; cell < 81; ++cell)
                    table[cell][boxKind] = static_cast<std::uint8_t>(value(cell / 9, cell % 9));
            }
        }
        if (!scans())
            return;
        for (const auto& [text, value] : cornerFormulas) {
            Solver& solver = add("the box starts at", text);
            for (int cell = 0; cell < 81; ++cell)
                scan(solver, cell, boxKind, 0, value(cell / 9, cell % 9));
        }
    }

    /// A scan never reads these cells, or their clues do not get into the tables.
    void unseenCells() {
        forEachRegion([&](Solver& solver, int cell) {
            solver.table[LoadClue][cell].fill(Solver::nothing);
            for (auto& units : solver.scanned)
                for (auto& unit : units)
                    std::ranges::replace(unit, cell, Solver::nothing);
        });
    }

    void unreadClues() {
        forEachRegion([](Solver& solver, int cell) { solver.unreadClues.set(cell); });
    }

    void unfilledCells() {
        forEachRegion([](Solver& solver, int cell) { std::erase(solver.cells, cell); });
        for (const std::size_t room : {9, 32, 40, 50, 55})
            add("the list of blanks has room for", room).mostBlanks = room;
    }

    void digits() {
        add("tries 0 to 8").triedDigits = Solver::oneToNine >> 1;
        add("tries 0 to 9").triedDigits |= 1U;
        add("tries 1 to 10").triedDigits |= 1U << 10;
        for (int digit = 1; digit <= 9; ++digit) {
            const unsigned others = ~(1U << digit);
            add("never tries", digit).triedDigits &= others;
            add("never checks", digit).checkedDigits.fill(others);
            for (int kind = 0; kind < 3 && isFast(); ++kind)
                add("the", kindNames[kind], "check ignores", digit).checkedDigits[kind] = others;
            if (!scans())
                add("does not load", digit).loadedDigits &= others;
        }
    }

    void undos() {
        add("does not clear the cell").slip = Slip::LeavesDigitOnBoard;
        if (right_.style.singles != Singles::None) {
            add("does not undo the singles").slip = Slip::UndoesOnlyTheGuess;
            return;
        }
        add("undoes nothing").undoneDigits = 0;
        for (int digit = 1; digit <= 9; ++digit)
            add("does not undo", digit).undoneDigits = ~(1U << digit);
        for (int unit = 0; unit < 27 && !scans(); ++unit) {
            const int kind = unit / 9;
            auto& table = add("does not undo in", kindNames[kind], unit % 9).table[UndoDigit];
            for (int position = 0; position < 9; ++position)
                table[cellAt(kind, unit % 9, position)][kind] = Solver::nothing;
        }
    }

    void controls() {
        add("ignores the result of the recursion").slip = Slip::IgnoresSuccess;
        add("undoes before it returns true").slip = Slip::UndoesBeforeReturning;
        add("returns true at a dead end").slip = Slip::SucceedsAtDeadEnd;
        if (right_.style.choice != ListOfBlanks)
            add("skips a cell without candidates").slip = Slip::SkipsCellWithoutCandidates;
        if (right_.style.check == PlaceThenScan)
            add("compares the cell with itself").slip = Slip::ComparesCellWithItself;
        if (right_.style.singles != Singles::None)
            add("places all singles without a new check").slip = Slip::PlacesSinglesTogether;
        for (const int tries : {1, 2})
            add("gives up after trying", tries).mostTries = tries;
        for (const int guesses : {0, 1, 2, 3})
            add("allows nested guesses:", guesses).mostNestedGuesses = guesses;
    }

    /// Adds a copy of the right solver, and returns the copy for the caller to change. The words
    /// describe the fault.
    Solver& add(const auto&... words) {
        std::ostringstream fault;
        ((fault << words << ' '), ...);
        mutants_.push_back({family_, fault.str(), right_});
        return mutants_.back().solver;
    }

    /// Adds a mutant for each cell and for each unit. `change` is called for each of its cells.
    void forEachRegion(const std::function<void(Solver&, int cell)>& change) {
        for (int cell = 0; cell < 81; ++cell)
            change(add("cell", cell), cell);
        for (int unit = 0; unit < 27; ++unit) {
            Solver& solver = add(kindNames[unit / 9], unit % 9);
            for (int position = 0; position < 9; ++position)
                change(solver, cellAt(unit / 9, unit % 9, position));
        }
    }

    /// Hides cells from the check of one kind of unit. With tables, a hidden cell is never
    /// recorded.
    static void hide(Solver& solver, int kind, const Misses& misses) {
        for (int cell = 0; cell < 81; ++cell) {
            for (std::uint8_t& other : solver.scanned[cell][kind])
                if (other != Solver::nothing && misses(cell, other))
                    other = Solver::nothing;
            if (misses(cell, cell))
                for (const Access access : {LoadClue, PlaceDigit, UndoDigit})
                    solver.table[access][cell][kind] = Solver::nothing;
        }
    }

    /// Makes the solver believe that the cell lies in the given unit.
    static void assign(Solver& solver, int cell, int kind, int unit) {
        for (auto& access : solver.table)
            access[cell][kind] = static_cast<std::uint8_t>(unit);
        scan(solver, cell, kind, unit, 0);
    }

    /// Makes the check of the cell read a unit that is moved by `offset` cells. A read beyond the
    /// board finds nothing. A real program might crash there, which is easier to notice.
    static void scan(Solver& solver, int cell, int kind, int unit, int offset) {
        for (int position = 0; position < 9; ++position) {
            const int other = cellAt(kind, unit, position) + offset;
            const bool isLeftOut =
                other > 80 || (other == cell && solver.style.check == PlaceThenScan);
            solver.scanned[cell][kind][position] =
                isLeftOut ? Solver::nothing : static_cast<std::uint8_t>(other);
        }
    }

    /// Some faults are harmless in most styles, because the other checks imply the missing check. A
    /// harmless mutant takes longest to test, so only the fastest styles get these faults.
    bool isFast() const { return right_.style.singles != Singles::None && !scans(); }
    /// Returns how many values of Access the style has. A style with singles never uses UndoDigit.
    int accessCount() const { return scans() ? 0 : right_.style.singles == Singles::None ? 4 : 3; }
    bool scans() const { return right_.style.scans(); }

    const Solver right_;
    const char* family_ = "";
    std::vector<Mutant> mutants_;
};

} // namespace

std::vector<Mutant> mutantsOf(const Style& style) {
    return Mutator(style).all();
}

} // namespace lowbit::mutation
