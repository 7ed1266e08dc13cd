// At first, every printed digit counts as a clue. The clues are then divided into styles (see
// digit_styles.h and backgrounds.h) by one feature after another: colour, size, and so on. Each
// time, one style is chosen as that of the clues, and the digits in the other styles become
// entries. The rules of Sudoku help to choose, because the clues alone usually have exactly one
// solution.

#include "core/scan/typed_entries.h"

#include "core/board/position.h"
#include "core/scan/backgrounds.h"
#include "core/scan/cell_groups.h"
#include "core/scan/clue_style.h"
#include "core/scan/colours.h"
#include "core/scan/digit_styles.h"

#include <functional>
#include <utility>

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

bool isAMeasuredClue(const CellReading& cell) {
    return cell.looksLikeAClue() && cell.look.size > 0;
}

/// Returns whether one digit, or a few in plain cells, have clearly another ink than the clues. A
/// text cursor that touches a digit changes its ink too, but makes it larger.
bool looksLikeAFirstMove(const Readings& readings, CellSet style, CellSet clues) {
    const CellAppearance look = usualLookOf(readings, style);
    const CellAppearance usual = usualLookOf(readings, clues);
    return style.size() <= (sharesABackgroundWithBlanks(readings, style) ? 3 : 1) &&
           distance(look.ink, usual.ink) > 70 && look.size < 1.25F * usual.size;
}

/// Returns those of the digits whose ink or paper is red, unlike that of the others.
CellSet redAmong(const Readings& readings, CellSet digits, Rgb CellAppearance::* part) {
    const Rgb usual = usualLookOf(readings, digits).*part;
    return digits & cellsWhere(readings, [&](const CellReading& cell) {
               return isRed(cell.look.*part) && distance(cell.look.*part, usual) > 55;
           });
}

/// Hardly any puzzle has so many clues. More likely, someone typed the few other digits into a
/// solver, and those are the clues.
bool isFinishedWithTooManyClues(const Readings& readings) {
    constexpr int tooManyClues = 65;
    const Grid digits = likeliestDigits(readings);
    const CellSet clues = cellsWhere(readings, std::mem_fn(&CellReading::looksLikeAClue));
    return digits.blanks().empty() && clues.size() >= tooManyClues &&
           digitsIn(readings, digits.filled() - clues).size() > 2;
}

class EntryFinder {
public:
    EntryFinder(const Readings& readings, Backgrounds backgrounds)
        : readings_(readings), digits_(likeliestDigits(readings)),
          clues_(cellsWhere(readings, isAMeasuredClue)),
          highlighted_(invertedAmong(readings, clues_)) {
        if (backgrounds == Backgrounds::MayShowEntries && separateIfShadingShowsAPuzzle())
            return;
        bool hasEntries = separateInverted();
        setMistakesAside(&CellAppearance::ink);
        hasEntries |= separate(withoutHighlighted(stylesByColour(readings_, clues_)));
        for (const auto stylesOf : {stylesBySize, stylesByWeight, stylesByShade})
            if (const Styles styles = stylesOf(readings_, clues_); isCredible(styles))
                hasEntries |= separate(withoutHighlighted(styles));
        if (backgrounds == Backgrounds::ShowRegions) {
            doubtTheHighlighted();
            return;
        }
        // If entries have an ink of their own, a red background hides nothing.
        if (!hasEntries)
            setMistakesAside(&CellAppearance::paper);
        if (hasEntries || separateByBackground() || separateByFill())
            doubtTheHighlighted();
        else if (highlightedLookLikeEntries())
            weigh(highlighted_, probablyAnEntry);
        else
            separateColouredCells();
    }

    TypedEntries result() const {
        return {readings_, mayBeSwapped_ || isFinishedWithTooManyClues(readings_)};
    }

private:
    Grid gridOf(CellSet cells) const { return lowbit::gridOf(readings_, cells); }
    SolutionCount solutionsOf(CellSet cells) const { return lowbit::solutionsOf(readings_, cells); }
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

    /// Sets inverted digits aside as highlighted, unless they are so many that they are a style.
    bool separateInverted() {
        const CellSet usual = clues_ - highlighted_;
        // A highlight that covers blank cells too may be of any size.
        const bool coversBlanks =
            !highlighted_.empty() && sharesABackgroundWithBlanks(readings_, highlighted_) &&
            sharesABackgroundWithBlanks(readings_, usual) &&
            !areOnOnePaper(usualLookOf(readings_, highlighted_), usualLookOf(readings_, usual));
        if (coversBlanks || mayBeHighlighted(readings_, highlighted_)) {
            clues_ = usual;
            return false;
        }
        const CellSet inverted = std::exchange(highlighted_, {});
        return separate(sharesABackgroundWithBlanks(readings_, usual) ? Styles{inverted, usual}
                                                                      : Styles{usual, inverted});
    }

    /// Only colours are easy to measure. Another division is not believed if one digit alone is
    /// larger or darker, or if the digits look like a puzzle together and no style does alone.
    bool isCredible(const Styles& styles) const {
        if (styles.size() < 2 || !styles.front().hasSeveral())
            return false;
        const SolutionCount solutions = solutionsOf(clues_);
        return clues_.size() > mostUsualClues || solutions == 0 ||
               std::ranges::any_of(styles, [&](CellSet style) {
                   const bool isNearlyAll = (clues_ - style).size() <= 3;
                   return solutions == 1 ? isNearlyAll || areAPuzzle(style) : mayBeTheClues(style);
               });
    }

    /// Red may mark a mistake, or the clue that the mistake clashes with. So such cells are only
    /// made doubtful, and transcribe() decides by the rules of Sudoku.
    void setMistakesAside(Rgb CellAppearance::* part) {
        const CellSet printed = clues_ | highlighted_;
        if (solutionsOf(printed) > 0)
            return;
        const CellSet red = redAmong(readings_, printed, part);
        const CellSet mistakes = red.size() > mostMarked ? red & gridOf(printed).clashes() : red;
        if (2 * red.size() >= printed.size() || mistakes.size() > mostMarked)
            return;
        // A red digit can be a clue only if it clashes with another red digit.
        weigh(mistakes, probablyAnEntry);
        for (const Cell cell : gridOf(mistakes).clashes())
            if (gridOf(printed - mistakes).candidates(cell).contains(digits_.digitAt(cell)))
                weigh({cell}, perhapsAnEntry);
        marked_ |= mistakes;
        clues_ -= mistakes;
        highlighted_ -= mistakes;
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
        if (completesThePuzzle || !isAScreenshot(readings_))
            return perhapsAnEntry;
        if (mayBeAHighlight)
            return looksLikeAFirstMove(readings_, style, clues) ? probablyAnEntry : perhapsAnEntry;
        const bool hasEnoughClues = (clues | highlighted_ | marked_).size() >= fewestCluesOfAPuzzle;
        return hasEnoughClues || digits_.blanks().empty() ? surelyAnEntry : perhapsAnEntry;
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
        const auto [clues, isDoubtful] = clueStyleAmong(styles, readings_, highlighted_ | marked_);
        mayBeSwapped_ |= isDoubtful;
        bool foundEntries = false;
        for (const CellSet style : styles) {
            if (style == clues)
                continue;
            const Probability entry = chanceOfEntries(style, clues);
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
        const auto [clues, isDoubtful] = clueStyleAmong(styles, readings_, {});
        if (clues != styles.front())
            return false;
        mayBeSwapped_ = isDoubtful;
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
        if (digits_.blanks().size() <= 2 && styles.front().size() <= mostMarked) {
            weigh(styles.front(), perhapsAnEntry);
            return false;
        }
        const CellSet inNoStyle = clues_ - styles.front() - styles.back();
        if (inNoStyle.empty() && solutionsOf(clues_) == 1 && !isCredible(styles))
            return false;
        highlighted_ |= inNoStyle;
        clues_ -= highlighted_;
        return separate(styles);
    }

    bool separateByFill() {
        const Styles styles = stylesByFill(readings_, clues_);
        if (styles.empty())
            return false;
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
        if (!isAScreenshot(readings_) || coloured.empty() ||
            (clues_ - coloured).size() < fewestCluesOfAPuzzle ||
            std::ranges::any_of(classic::allUnits, isColoured))
            return;
        // If the clues are shaded, a lone digit on another colour is mostly the one being typed. If
        // wrong entries are on red, right ones have a colour too.
        if ((digitsIn(readings_, coloured).size() > 2 && mayBeTheClues(clues_ - coloured)) ||
            (!coloured.hasSeveral() &&
             (!marked_.empty() || areShadedAlike(readings_, clues_ - coloured))))
            weigh(coloured, isNeeded(coloured) ? perhapsAnEntry : probablyAnEntry);
    }

    /// Returns whether the clues have one solution only with these among them.
    bool isNeeded(CellSet cells) const {
        return solutionsOf(clues_ | cells) == 1 && solutionsOf(clues_ - cells) > 1 &&
               clues_.size() <= mostUsualClues;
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
    bool mayBeSwapped_ = false;
};

} // namespace

TypedEntries typedEntriesIn(const Readings& readings, Backgrounds backgrounds) {
    return EntryFinder(readings, backgrounds).result();
}

} // namespace lowbit
