#pragma once

#include "core/search/reason.h"
#include "ui/board/scene.h"

namespace lowbit {

/// The clues, and the search's digits with its guesses numbered.
Scene digitsScene(const Search& search);
/// Those digits, the candidates, and the cells that the step's story speaks of.
Scene stepScene(const Search& search, const Reason& reason);
/// Those digits over a heat map of placements, on a logarithmic scale.
Scene effortScene(const Moment& moment);

} // namespace lowbit
