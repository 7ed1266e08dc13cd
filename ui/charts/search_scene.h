#pragma once

#include "core/replay/finding.h"
#include "core/search/lines.h"
#include "ui/board/scene.h"

namespace lowbit {

/// The clues, and the search's digits with its guesses numbered.
Scene digitsScene(const Search& search);
/// Those digits and the candidates, with what this line is about.
Scene lineScene(const Moment& moment, Line line);
/// The step's last line, with the cell that the step changed marked too.
Scene stepScene(const Moment& moment);
/// Marks the cells whose candidates have run out, whether or not the strategy has noticed.
void markDoomed(Scene& scene, const Search& search);

/// The different numbers of placements that cells have seen, rising, without 0.
std::vector<StepCount> effortLevels(const Moment& moment);
/// The digits over a heat map. A cell's heat is the rank of its effort, so all colours are used.
Scene effortScene(const Moment& moment);

/// Marks what a log does wrong next, or overlooks, in place of what the step marked.
void markFinding(Scene& scene, const Finding& finding);

} // namespace lowbit
