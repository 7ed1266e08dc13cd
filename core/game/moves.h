#pragma once

// The moves that a player can make. A move on several cells does the same to all of them.

#include "core/game/puzzle.h"

namespace lowbit {

/// Sets or clears an entry. Setting an entry "rubs out" (hides) the cell's pencil marks, and that
/// digit in the peers' pencil marks. Clearing the entry brings these marks back. A clue is never
/// changed.
void setEntry(Puzzle& game, Cell cell, std::optional<Digit> digit);
/// Enters the digit, or clears it if all the cells have it.
void toggleEntry(Puzzle& game, CellSet cells, Digit digit);
/// Turns the clues among the cells into entries, and the entries into clues.
void switchClueAndEntry(Puzzle& game, CellSet cells);

/// Adds the digit as a centre mark, or removes that mark if all the cells have it. Centre marks are
/// the ordinary pencil marks, which list a cell's candidates.
void toggleCentreMark(Puzzle& game, CellSet cells, Digit digit);
void toggleCornerMark(Puzzle& game, CellSet cells, Digit digit);
/// Removes the digit from the cells' candidates, or brings it back if none of the cells has it.
/// This move is for a board that shows all candidates automatically.
void toggleCandidate(Puzzle& game, CellSet cells, Digit digit);
/// Replaces the cell's pencil marks by all its candidates. A digit that is ruled out by an entry,
/// but not by a clue, is stored as rubbed out, so that the digit comes back if the entry is
/// cleared.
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
/// Clears one layer of the cells: `preferred` if it holds anything, or else the first layer that
/// does.
void clearLayer(Puzzle& game, CellSet cells, Layer preferred = Layer::Entries);

/// Returns the position with pencil marks in every empty cell: the cell's own marks that are still
/// possible, or all its candidates if it had no marks.
Position withAllMarks(Position position);
/// Returns the position with no pencil marks in these cells.
Position withoutMarks(Position position, CellSet cells);
/// Like withAllMarks(), but a cell whose last pencil mark was removed stays without marks.
Position withAutomaticMarks(const Puzzle& game);
/// Returns the cells where the digit is a candidate or a pencil mark, and so can be coloured or
/// linked.
CellSet placesOf(const Puzzle& game, Digit digit);
bool isFinished(const Position& position);

} // namespace lowbit
