#pragma once

#include "core/board/symmetry.h"
#include "core/generate/pattern.h"
#include "core/logic/logic.h"
#include "ui/board/input.h"
#include "ui/board/scene.h"
#include "ui/jobs/job.h"

namespace lowbit {

/// A pattern of clues as a setter paints it, and the search for its digits.
class PatternDesign : public QObject {
    Q_OBJECT

public:
    enum class Stage : std::uint8_t { Painting, Searching, Found, NoneFound };

    explicit PatternDesign(const CluePattern& pattern) : pattern_(pattern) {}

    const CluePattern& pattern() const { return pattern_; }
    Stage stage() const { return stage_; }
    /// The puzzle, at the stage Found.
    const Grid& puzzle() const { return puzzle_; }
    /// Its grade, unless that needs nested chains.
    std::optional<Grade> grade() const { return grade_; }
    Scene scene() const;

    void setSymmetry(Symmetry symmetry) { symmetry_ = symmetry; }
    /// Gives the cell and its partner a clue, or takes it away.
    void paint(Cell cell, bool hasClue);
    /// A digit is fixed in the cell, or freed if it was. Space paints, and Delete rubs out.
    void handle(Cell cell, Input input);
    /// Fixes the digit that was found for the cell, or frees it. Returns false if none was.
    bool keepFound(Cell cell);
    void clear();
    void search(std::chrono::seconds patience);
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
