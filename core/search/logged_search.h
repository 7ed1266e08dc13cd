#pragma once

#include "core/board/candidate.h"
#include "core/search/step.h"
#include "core/search/strategies.h"

#include <vector>

namespace lowbit {

/// The steps that another program took, which a Search can repeat. core/replay reads them from the
/// program's log.
///
/// Every step must be legal:
/// - A placement is in an empty cell.
/// - A placement that clashes is undone by the very next step.
/// - An undo takes back the newest digit.
struct LoggedSearch {
    /// A placement or an undo, packed into two bytes because a log can have millions of steps.
    class Move {
    public:
        constexpr Move(Step::Kind kind, Candidate candidate)
            : cell_(candidate.cell),
              code_(static_cast<std::int8_t>(candidate.digit.value() *
                                             (kind == Step::Kind::Place ? 1 : -1))) {}

        /// Returns the move as a Step. A log does not say which placements were guesses, so
        /// `isGuess` is false.
        constexpr Step step() const {
            return {code_ > 0 ? Step::Kind::Place : Step::Kind::Undo, cell_,
                    Digit(code_ > 0 ? code_ : -code_)};
        }
        /// Returns the cell and digit of a placement, or nothing for an undo.
        constexpr std::optional<Candidate> placed() const {
            return code_ > 0 ? std::optional(Candidate{cell_, Digit(code_)}) : std::nullopt;
        }

    private:
        Cell cell_;
        std::int8_t code_; ///< The digit, negated for an undo.
    };

    std::vector<Move> moves{};
    /// The strategy that behaves most like the program. A log does not say which other candidates
    /// the program could have tried. So the Search shows the candidates that this strategy would
    /// try, as long as they agree with the log.
    Strategy nearestStrategy = Strategy::Sequential;
    /// True if the program places a digit first, and only then checks whether the digit clashes.
    bool triesClashes = false;
};

} // namespace lowbit
