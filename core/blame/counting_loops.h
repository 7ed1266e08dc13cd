#pragma once

#include "core/blame/evidence.h"

namespace lowbit {

/// A loop whose counter goes through the same values every time that the loop runs to its end.
struct CountingLoop {
    SourceLine header = 0;
    QString counter{};
    Value first{};
    Value last{};
    int rounds = 0;

    /// Returns the loops that the program has run. If a loop's bounds are written as numbers, they
    /// are taken from the source. Otherwise the loop's rounds are counted in the run.
    static std::vector<CountingLoop> allIn(const Evidence& evidence);
};

} // namespace lowbit
