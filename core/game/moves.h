#pragma once

// The moves that a player can make. A move that takes several cells makes the same change in each
// of these cells.

#include "core/game/puzzle.h"

namespace lowbit {

/// Sets or clears an entry. Setting an entry hides all the cell's pencil marks, and hides that
/// digit in the peers' pencil marks. The code calls such hidden marks "rubbed out". Clearing the
/// entry shows these marks again. A clue is never changed.
void setEntry(Puzzle& game, Cell cell, std::optional<Digit> digit);
/// Writes the digit as an entry in each cell that has no clue. If all these cells already have that
/// entry, they are cleared instead.
void toggleEntry(Puzzle& game, CellSet cells, Digit digit);
/// Turns the clues among the cells into entries, and the entries into clues.
void switchClueAndEntry(Puzzle& game, CellSet cells);

/// Adds the digit as a centre mark to each empty cell. If all these cells already have that mark,
/// the mark is removed instead. Centre marks are the ordinary pencil marks, which list a cell's
/// candidates.
void toggleCentreMark(Puzzle& game, CellSet cells, Digit digit);
void toggleCornerMark(Puzzle& game, CellSet cells, Digit digit);
/// Removes the digit from the cells' candidates. If none of the cells has that candidate, the digit
/// is added instead, to each cell where it is possible. This move is for a board that shows all
/// candidates automatically.
void toggleCandidate(Puzzle& game, CellSet cells, Digit digit);
/// Replaces the cell's pencil marks by all its candidates. A digit that an entry makes impossible,
/// but no clue does, is stored as a hidden mark. That mark appears if the entry is cleared.
void listCandidates(Puzzle& game, Cell cell);
/// Removes a candidate from the cell's marks. A cell without marks first gets all its candidates.
void strike(Puzzle& game, Candidate candidate);

void toggleColour(Puzzle& game, CellSet cells, Colour colour);
void toggleColour(Puzzle& game, CellSet cells, Digit candidate, Colour colour);
/// Draws a strong link between the candidates. If they already have a strong link, makes it weak.
/// If they have a weak link, removes it.
void cycleLink(Puzzle& game, Candidate from, Candidate to);

/// The kinds of things that a player can put in a cell, in the order in which clearLayer() clears
/// them.
enum class Layer : std::uint8_t { Entries, CentreMarks, CornerMarks, Colours, Links };
/// Clears one layer of the cells. If the cells have anything in the layer `preferred`, that layer
/// is cleared. Otherwise the first layer that is not empty is cleared.
void clearLayer(Puzzle& game, CellSet cells, Layer preferred = Layer::Entries);

/// Returns the position with pencil marks in every empty cell: the cell's own marks that are still
/// possible, or all its candidates if it had no marks.
Position withAllMarks(Position position);
/// Returns the position with no pencil marks in these cells.
Position withoutMarks(Position position, CellSet cells);
/// Like withAllMarks(), but a cell whose last pencil mark was removed stays without marks.
Position withAutomaticMarks(const Puzzle& game);
/// Returns the cells where the digit is a candidate or a pencil mark. Only in these cells can the
/// player colour the digit or draw a link to it.
CellSet placesOf(const Puzzle& game, Digit digit);
bool isFinished(const Position& position);

} // namespace lowbit
