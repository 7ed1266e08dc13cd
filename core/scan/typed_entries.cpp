// At first, every printed digit counts as a clue. The clues are then divided into styles (see
// digit_styles.h) by one feature after another: colour, size, and so on. Each time, one style is
// chosen as that of the clues, and the digits in the other styles become entries. The rules of
// Sudoku help to choose, because the clues alone usually have exactly one solution.

#include "core/scan/typed_entries.h"

#include "core/board/position.h"
#include "core/engine/engine.h"
#include "core/scan/cell_groups.h"
#include "core/scan/digit_styles.h"

#include <functional>

namespace lowbit {
namespace {

// Probabilities that a digit is an entry. `probablyAnEntry` and `perhapsAnEntry` are uncertain
// enough that the user is asked to check the cell.
constexpr Probability surelyAnEntry = 0.999F;
constexpr Probability probablyAnEntry = 0.8F;
constexpr Probability perhapsAnEntry = 0.4F;

/// An app highlights or marks at most this many digits in a style of their own.
constexpr int mostMarked = 6;
// Most puzzles have this many clues.
constexpr int fewestUsualClues = 22;
constexpr int mostUsualClues = 34;
/// Only the easiest puzzles have more clues.
constexpr int mostClues = 46;

/// Returns true for red and pink, but not for orange or purple.
bool isRed(const Rgb& colour) {
    constexpr float leastRedness = 22;
    const auto [red, green, blue] = colour;
    return red - green > std::max({leastRedness, 1.5F * (green - blue), blue - red});
}

class EntryFinder {
public:
    explicit EntryFinder(const Readings& readings)
        : readings_(readings), digits_(likeliestDigits(readings)),
          clues_(cellsWhere(readings, std::mem_fn(&CellReading::looksLikeAClue))),
          highlighted_(invertedAmong(readings, clues_)) {
        if (separateIfShadingShowsAPuzzle())
            return;
        clues_ -= highlighted_;
        setMistakesAside();
        bool hasEntries = false;
        for (const auto stylesOf : {stylesByColour, stylesBySize, stylesByWeight, stylesByShade})
            hasEntries |= separate(withoutHighlighted(stylesOf(readings_, clues_)));
        if (hasEntries || separateByBackground())
            doubtTheHighlighted();
        else if (highlightedLookLikeEntries())
            weigh(highlighted_, probablyAnEntry);
        else
            separateColouredCells();
    }

    const Readings& readings() const { return readings_; }

private:
    Grid gridOf(CellSet cells) const {
        Grid grid;
        for (const Cell cell : cells)
            grid.set(cell, digits_[cell]);
        return grid;
    }
    SolutionCount solutionsOf(CellSet cells) const { return solve(gridOf(cells), 2).count; }
    /// Returns whether the cells have one solution, perhaps with the help of those set aside.
    bool areAPuzzle(CellSet cells) const {
        return solutionsOf(cells) == 1 || solutionsOf(cells | highlighted_) == 1 ||
               solutionsOf(cells | highlighted_ | marked_) == 1;
    }
    bool mayBeTheClues(CellSet cells) const {
        return cells.size() >= fewestUsualClues || areAPuzzle(cells);
    }
    bool holdOneDigit(CellSet cells) const { return digitsIn(readings_, cells).size() == 1; }
    void weigh(CellSet cells, Probability entry) {
        for (const Cell cell : cells)
            readings_[cell].entry = entry;
    }

    /// Red may mark a mistake, or the clue that the mistake clashes with. So such cells are only
    /// made doubtful, and transcribe() decides by the rules of Sudoku.
    void setMistakesAside() {
        const CellSet printed = clues_ | highlighted_;
        const CellSet clashes = gridOf(printed).clashes();
        const auto redIn = [&](Rgb CellAppearance::* part) {
            return printed & cellsWhere(readings_, [&](const CellReading& cell) {
                       return isRed(cell.look.*part);
                   });
        };
        for (const CellSet red : {redIn(&CellAppearance::paper), redIn(&CellAppearance::ink)}) {
            const CellSet mistakes = red.intersects(clashes) ? red & clashes : red;
            if (2 * red.size() < printed.size() && mistakes.size() <= mostMarked &&
                solutionsOf(printed) == 0)
                marked_ |= mistakes;
        }
        weigh(marked_, perhapsAnEntry);
        // If only one side of a clash is red, that side is the mistake.
        for (const Cell cell : marked_& clashes)
            if (!gridOf(printed - marked_).candidates(cell).contains(digits_.digitAt(cell)))
                weigh({cell}, probablyAnEntry);
        clues_ -= marked_;
        highlighted_ -= marked_;
    }

    /// Returns the first style that is a puzzle. Many apps make puzzles with several solutions, so
    /// failing that, returns the first style with enough digits for a puzzle.
    CellSet styleOfCluesAmong(const Styles& styles) const {
        // A large group of entries can also have one solution, so a style with a usual number of
        // clues is preferred.
        const bool firstIsLikely = mayBeTheClues(styles.front());
        if (styles.front().size() > mostClues)
            for (const CellSet style : styles)
                if (style.size() <= mostUsualClues && areAPuzzle(style))
                    return style;
        for (const CellSet style : styles)
            if (areAPuzzle(style) &&
                (style == styles.front() || !firstIsLikely || style.size() <= mostUsualClues))
                return style;
        for (const CellSet style : styles)
            if ((style | highlighted_ | marked_).size() >= fewestCluesOfAPuzzle)
                return style;
        return std::ranges::max(styles, {}, &CellSet::size);
    }

    /// Returns the probability that the digits in another style than the clues are entries.
    Probability chanceOfEntries(CellSet style, CellSet clues) const {
        // Apps highlight the selected digit, and often its copies.
        const bool mayBeAHighlight = holdOneDigit(style);
        if (areAPuzzle(clues))
            return !mayBeAHighlight    ? surelyAnEntry
                   : style.size() <= 2 ? probablyAnEntry
                                       : perhapsAnEntry;
        const bool completesThePuzzle = style.size() <= mostMarked && areAPuzzle(clues | style);
        if (mayBeAHighlight || completesThePuzzle || !isAScreenshot(readings_) ||
            (clues | highlighted_ | marked_).size() < fewestCluesOfAPuzzle)
            return perhapsAnEntry;
        return surelyAnEntry;
    }

    /// Returns the styles without those that only a highlight makes different from the largest
    /// style. Their digits are set aside as highlighted.
    Styles withoutHighlighted(Styles styles) {
        if (styles.empty())
            return styles;
        const CellSet largest = std::ranges::max(styles, {}, &CellSet::size);
        for (const CellSet style : styles) {
            // Some apps colour every copy of the selected digit, or give each digit its own colour.
            const bool holdsEveryCopy =
                style.hasSeveral() &&
                (digitsIn(readings_, style) & digitsIn(readings_, clues_ - style)).empty();
            if (style != largest &&
                (holdsEveryCopy || differsOnlyByAHighlight(readings_, style, largest)))
                highlighted_ |= style;
        }
        clues_ -= highlighted_;
        std::erase_if(styles, [&](CellSet style) { return highlighted_.containsAll(style); });
        return styles;
    }

    /// Returns whether any digits became entries.
    bool separate(const Styles& styles) {
        if (styles.size() < 2)
            return false;
        const CellSet clues = styleOfCluesAmong(styles);
        // A style that may be a highlight can hold clues, so it is set aside first.
        for (const CellSet style : styles)
            if (style != clues && holdOneDigit(style) && !areAPuzzle(clues))
                marked_ |= style;
        bool foundEntries = false;
        for (const CellSet style : styles) {
            if (style == clues)
                continue;
            const Probability entry =
                marked_.containsAll(style) ? perhapsAnEntry : chanceOfEntries(style, clues);
            weigh(style, entry);
            clues_ -= style;
            if (entry == perhapsAnEntry)
                marked_ |= style;
            foundEntries |= entry > perhapsAnEntry;
        }
        return foundEntries;
    }

    /// If the shaded digits alone are a puzzle, they are the clues, whatever their ink: an app may
    /// paint a clue red when an entry clashes with it. Returns whether that is so.
    bool separateIfShadingShowsAPuzzle() {
        const Styles styles = stylesByBackground(readings_, clues_);
        if (styles.empty() || styles.front().size() > mostClues || styles.back().size() < 2)
            return false;
        // An app's puzzle may have several solutions. Clashes then show that the ink misleads.
        const SolutionCount solutions = solutionsOf(styles.front());
        if (solutions == 0 || (solutions > 1 && solutionsOf(clues_) > 0))
            return false;
        weigh(styles.back(), surelyAnEntry);
        highlighted_ = clues_ - styles.front() - styles.back();
        clues_ = styles.front();
        doubtTheHighlighted();
        return true;
    }

    /// Like separate(), for the styles of the cells' backgrounds.
    bool separateByBackground() {
        const Styles styles = stylesByBackground(readings_, clues_);
        if (styles.empty())
            return false;
        // Without blank cells, nothing shows which background belongs to the clues. A few
        // shaded digits may as well be the entries.
        if (digits_.blanks().size() <= 2 && !mayBeTheClues(styles.front())) {
            weigh(styles.front(), perhapsAnEntry);
            return false;
        }
        highlighted_ |= clues_ - styles.front() - styles.back();
        clues_ -= highlighted_;
        return separate(styles);
    }

    /// A highlight marks the copies of one digit, or a row with its blank cells. Cells that fit
    /// neither pattern are probably entries.
    bool highlightedLookLikeEntries() const {
        return digitsIn(readings_, highlighted_).size() > 1 && mayBeTheClues(clues_) &&
               solutionsOf(clues_) > 0 &&
               (!sharesABackgroundWithBlanks(readings_, highlighted_) ||
                !sharesABackgroundWithBlanks(readings_, clues_));
    }

    /// Some apps draw all digits alike, and colour the cells in which the player wrote. A highlight
    /// would colour blank cells too, or a whole unit, or only the copies of one digit.
    void separateColouredCells() {
        const CellSet coloured = onAnUnusualBackground(readings_, clues_);
        const auto isColoured = [&](Unit unit) {
            return coloured.containsAll(classic::cellsOf(unit));
        };
        if (!isAScreenshot(readings_) || coloured.empty() || !areAPuzzle(clues_ - coloured) ||
            std::ranges::any_of(classic::allUnits, isColoured))
            return;
        if (digitsIn(readings_, coloured).size() > 2)
            weigh(coloured, probablyAnEntry);
        else if (!coloured.hasSeveral() && !sharesABackgroundWithBlanks(readings_, clues_))
            weigh(coloured,
                  perhapsAnEntry); // The cursor hides whether the cell is shaded as a clue.
    }

    /// A highlighted digit is surely a clue only if the puzzle needs it.
    void doubtTheHighlighted() {
        const CellSet all = clues_ | highlighted_;
        const bool isTheSelectedEntry = highlighted_.size() == 1 && solutionsOf(clues_) == 1;
        for (const Cell cell : highlighted_)
            if (solutionsOf(all) != 1 || solutionsOf(all - CellSet{cell}) == 1)
                weigh({cell}, isTheSelectedEntry ? probablyAnEntry : perhapsAnEntry);
    }

    Readings readings_;
    Grid digits_;
    CellSet clues_;       ///< The digits that still look like clues.
    CellSet highlighted_; ///< The digits whose style a highlight hides.
    CellSet marked_;      ///< The digits that stand out, but may be clues all the same.
};

/// In a finished grid, either style of digits may be the clues. If the style taken for the clues is
/// not the smaller one, that choice is doubtful, so the user is asked to check every cell.
Readings withDoubtsIfFinished(Readings readings) {
    const CellSet clues = cellsWhere(readings, std::mem_fn(&CellReading::looksLikeAClue));
    const CellSet entries = likeliestDigits(readings).filled() - clues;
    if (isAScreenshot(readings) && likeliestDigits(readings).blanks().empty() &&
        entries.size() > mostMarked && entries.size() <= clues.size() + 1)
        for (const Cell cell : classic::allCells)
            readings[cell].entry = clues.contains(cell) ? 1 - probablyAnEntry : probablyAnEntry;
    return readings;
}

} // namespace

Readings adjustedForTypedEntries(const Readings& readings) {
    return withDoubtsIfFinished(EntryFinder(readings).readings());
}

} // namespace lowbit
