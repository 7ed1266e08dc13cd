#pragma once

// These functions turn the state of a search into a Scene, which the board then draws.

#include "core/replay/finding.h"
#include "core/search/lines.h"
#include "ui/board/scene.h"

namespace lowbit {

/// Returns a board with the clues and the search's digits. The guesses are numbered.
Scene digitsScene(const Search& search);
/// Returns digitsScene() plus the candidates, and highlights the cells that this line of the
/// listing works on.
Scene lineScene(const Moment& moment, Line line);
/// Marks the empty cells that have no candidate, whether or not the strategy has noticed them.
void markDoomed(Scene& scene, const Search& search);

/// Returns the different numbers of placements that the cells have had, sorted and without 0.
std::vector<StepCount> effortLevels(const Moment& moment);
/// Returns digitsScene() with a heat map of the placements per cell. A cell's heat is the rank of
/// its count in effortLevels(), so the whole colour scale is always in use.
Scene effortScene(const Moment& moment);

/// Replaces the scene's highlights with the mistake in a solver's log: the wrong step that comes
/// next, or the candidate that the solver overlooked.
void markFinding(Scene& scene, const Finding& finding);

} // namespace lowbit
