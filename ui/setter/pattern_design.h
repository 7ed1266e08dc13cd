#pragma once

#include "core/board/symmetry.h"
#include "core/generate/pattern.h"
#include "core/logic/logic.h"
#include "ui/board/input.h"
#include "ui/board/scene.h"
#include "ui/jobs/job.h"

namespace lowbit {

/// Holds a pattern for a new puzzle: the cells that the user has chosen to have clues. It also
/// searches for digits to put in these cells, such that the puzzle has exactly one solution.
class PatternDesign : public QObject {
    Q_OBJECT

public:
    enum class Stage : std::uint8_t { Painting, Searching, Found, NoneFound };

    explicit PatternDesign(const CluePattern& pattern) : pattern_(pattern) {}

    const CluePattern& pattern() const { return pattern_; }
    Stage stage() const { return stage_; }
    /// Returns the puzzle that was found. It is valid only at the stage Found.
    const Grid& puzzle() const { return puzzle_; }
    /// Returns the rating and the hardest technique of the puzzle that was found. Returns nothing
    /// if the puzzle needs the slowest technique, nested chains, which is not tried here.
    std::optional<Grade> grade() const { return grade_; }
    Scene scene() const;

    void setSymmetry(Symmetry symmetry) { symmetry_ = symmetry; }
    /// Adds the cell to the pattern if `hasClue` is true, and otherwise removes it. The same is
    /// done to the cell that mirrors it under the chosen symmetry.
    void paint(Cell cell, bool hasClue);
    /// Handles a key. A digit "fixes" the cell: the puzzle must have that digit there. Typing the
    /// same digit again allows any digit again. Space adds the cell to the pattern or removes it,
    /// and Delete removes it.
    void handle(Cell cell, Input input);
    /// Fixes the digit that the search found for the cell, so that the next search keeps that
    /// digit. If that digit is already fixed, any digit is allowed again. Returns false if no digit
    /// was found for this cell.
    bool keepFound(Cell cell);
    void clear();
    void search(std::chrono::seconds timeout);
    void stop() { enter(Stage::Painting); }

signals:
    void changed();

private:
    void enter(Stage stage);

    CluePattern pattern_;
    Symmetry symmetry_ = Symmetry::Rotational;
    Stage stage_ = Stage::Painting;
    Grid puzzle_;
    std::optional<Grade> grade_;
    Job<std::pair<std::optional<Grid>, std::optional<Grade>>> job_;
};

} // namespace lowbit
