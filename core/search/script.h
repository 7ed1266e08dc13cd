#pragma once

#include "core/search/step.h"
#include "core/search/strategies.h"

#include <memory>
#include <vector>

namespace lowbit {

/// A search that another program made, for a Search to take again.
///
/// Every step must be possible: a placement is in an empty cell, one that clashes is undone by the
/// next step, and an undo takes back the newest digit.
struct Script {
    /// A placement or an undo, in two bytes.
    class Move {
    public:
        constexpr Move(Step::Kind kind, Candidate option)
            : cell_(option.cell),
              code_(static_cast<std::int8_t>(option.digit.value() *
                                             (kind == Step::Kind::Place ? 1 : -1))) {}

        constexpr Step step() const {
            return {code_ > 0 ? Step::Kind::Place : Step::Kind::Undo, cell_,
                    Digit(code_ > 0 ? code_ : -code_)};
        }
        constexpr std::optional<Candidate> placed() const {
            return code_ > 0 ? std::optional(Candidate{cell_, Digit(code_)}) : std::nullopt;
        }

    private:
        Cell cell_;
        std::int8_t code_; ///< The digit, negated for an undo.
    };

    std::vector<Move> moves{};
    /// The strategy that it most resembles. A log does not say which options its program had left,
    /// so they are taken to be this one's wherever that fits.
    Strategy model = Strategy::Sequential;
    /// The program places every digit, and only then looks whether it clashes.
    bool triesClashes = false;
};

using SharedScript = std::shared_ptr<const Script>;

} // namespace lowbit
