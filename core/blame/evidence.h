#pragma once

#include "core/blame/board_slots.h"
#include "core/blame/dimensions.h"
#include "core/blame/outline.h"

namespace lowbit {

/// The first thing that goes wrong in a recorded run.
struct Mistake {
    enum class Kind : std::uint8_t {
        Clash,       ///< The program places and keeps `candidate`, which clashes with `other`.
        Missed,      ///< The program turns back or ends without having tried `candidate`.
        AfterSolved, ///< The program solves the grid, but does not give that answer.
        ChangedClue, ///< The program overwrites the clue in `other`.
        Crash,
        NoEnd, ///< The program was stopped, and had made no wrong step until then.
    };
    Kind kind = Kind::Missed;
    StepCount step = 0;    ///< The wrong step, or the last step if no step is wrong.
    StepCount shownAt = 0; ///< The step after which the board shows the mistake best.
    std::optional<Candidate> candidate{};
    std::optional<Cell> other{};

    static Mistake of(const Recording& recording);
};

/// The visits from `first` up to, but not including, `end`.
struct Period {
    VisitIndex first = 0;
    VisitIndex end = 0;
};

/// Everything that the rules in rules.h may use.
struct Evidence {
    /// The evidence keeps references to its arguments.
    Evidence(const Recording& recorded, const Execution& execution, const Mistake& found);

    const Recording& recording;
    const Execution& run;
    Mistake mistake;
    Outline outline;
    Board shape; ///< The board of the puzzle.
    Dimensions dimensions;
    BoardSlots board;
    Grid grid{};          ///< The digits just before the mistake.
    VisitIndex wrong = 0; ///< The visit of the mistake.
    /// The periods in which the board held `grid`, and the program chose its next digit. They are
    /// interrupted by the wrong digits that it tried and took back.
    std::vector<Period> decisions{};

    bool isRecursive(const QString& function) const { return recursive_.contains(function); }
    bool isRecursive(CallIndex call) const {
        return call != noIndex && recursive_.contains(run.calls[call].function);
    }
    /// Returns this call or its nearest caller whose function is recursive, or noIndex.
    CallIndex searchCallOf(CallIndex call) const;
    /// Returns the line of this visit. If the search has called a helper function, and the visit is
    /// in that helper, returns the line of the search that makes the call.
    SourceLine lineInSearch(VisitIndex visit) const;
    /// Returns the line at which the function of this call calls itself, or 0.
    SourceLine recursionLineOf(CallIndex call) const;
    /// Returns whether the call has reported success. That is usually `true`, but may be 0.
    bool hasSucceeded(const Execution::Call& call) const;
    /// Returns the visit that asked for a cell. That is the visit of the read itself, unless the
    /// read is in a function such as `get(row, column)`.
    VisitIndex readerOf(const Execution::Read& read) const;
    Step stepNumber(StepCount step) const { return recording.moves[step - 1].step(); }
    Grid gridAfter(StepCount last) const;
    bool isDeciding(VisitIndex visit) const;

    /// A line that computed a value, and that value if it is a number.
    struct Definition {
        SourceLine line = 0;
        std::optional<qint64> value{};
    };
    /// Returns the lines that computed the variables, and the results of the functions, that the
    /// code uses during this visit. The lines that those lines depend on follow.
    std::vector<Definition> definitionsFor(const QString& code, VisitIndex visit,
                                           int depth = 3) const;

private:
    bool crashesAfterGivingUp() const;
    std::optional<Period> findRejection();
    void findDecisions();
    SlotIndex variableNamed(const QString& name, VisitIndex visit) const;
    /// Returns the visit that computed what this name stands for, and that value.
    std::optional<std::pair<VisitIndex, Value>> originOf(const QString& name,
                                                         VisitIndex visit) const;

    QSet<QString> recursive_;
    bool zeroMeansSuccess_ = false;
};

} // namespace lowbit
