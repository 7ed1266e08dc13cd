#pragma once

#include "core/board/symmetry.h"
#include "core/generate/pattern.h"
#include "core/logic/logic.h"
#include "ui/board/input.h"
#include "ui/board/scene.h"
#include "ui/jobs/job.h"

namespace lowbit {

/// Holds a pattern that a puzzle setter paints: the cells that are to have clues. It also searches
/// for digits for these cells that give a puzzle with one solution.
class PatternDesign : public QObject {
    Q_OBJECT

public:
    enum class Stage : std::uint8_t { Painting, Searching, Found, NoneFound };

    explicit PatternDesign(const CluePattern& pattern) : pattern_(pattern) {}

    const CluePattern& pattern() const { return pattern_; }
    Stage stage() const { return stage_; }
    /// Returns the puzzle that was found. It is valid only at the stage Found.
    const Grid& puzzle() const { return puzzle_; }
    /// Returns the found puzzle's grade, or nothing if grading would need nested chains.
    std::optional<Grade> grade() const { return grade_; }
    Scene scene() const;

    void setSymmetry(Symmetry symmetry) { symmetry_ = symmetry; }
    /// Adds the cell and its symmetric partner to the pattern, or removes both.
    void paint(Cell cell, bool hasClue);
    /// Handles a key. A digit fixes that digit in the cell, or frees the cell if that digit was
    /// already fixed. Space adds or removes the cell, and Delete removes it.
    void handle(Cell cell, Input input);
    /// Fixes the digit that the search found for the cell, so that the next search keeps that
    /// digit. If the digit is fixed already, it is freed. Returns false if no digit was found for
    /// this cell.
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
