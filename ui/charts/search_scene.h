#pragma once

// These functions turn the state of a search into a Scene, which the board then draws.

#include "core/replay/finding.h"
#include "core/search/lines.h"
#include "core/search/propagation.h"
#include "ui/board/scene.h"

namespace lowbit {

/// Returns a board with the clues and the search's digits. The guesses are numbered.
Scene digitsScene(const Search& search);
/// Returns digitsScene() plus the candidates, and highlights the cells that this line of the
/// listing works on.
Scene lineScene(const Moment& moment, Line line);
/// Marks the empty cells that have no candidate, whether or not the strategy has noticed them.
void markDoomed(Scene& scene, const Search& search);

/// Counts the placements in each cell, and returns the counts sorted, without 0 and without
/// repeats. For example, the counts 5, 0, 2, 5 give {2, 5}.
std::vector<StepCount> effortLevels(const Moment& moment);
/// Returns digitsScene() with each cell coloured by its number of placements. The colour depends on
/// the position of that number in effortLevels(), so the whole colour scale is always in use.
Scene effortScene(const Moment& moment);

/// Replaces the scene's highlights with the mistake in a log (the steps that a user's own solver
/// printed). The mistake is the wrong step that comes next, or a candidate that was never tried.
void markFinding(Scene& scene, const Finding& finding);
/// Outlines the cells that the explanation of a mistake names, and removes the other highlights.
void markBlamed(Scene& scene, CellSet cells);

/// Crosses out the candidates that the first `done` revisions of arc consistency have removed.
void markRemoved(Scene& scene, const Propagation& propagation, std::size_t done);
/// Returns the board after the first `done` revisions, with the two cells of the latest
/// highlighted.
Scene revisionScene(const Search& search, const Propagation& propagation, std::size_t done);

} // namespace lowbit
