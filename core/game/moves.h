#pragma once

// The moves that a player can make. A move on several cells does the same to all of them.

#include "core/game/puzzle.h"

namespace lowbit {

/// Sets or clears an entry. Setting it rubs out the cell's pencil marks, and that digit in the
/// peers' marks. Clearing it brings them back. A clue is never changed.
void setEntry(Puzzle& game, Cell cell, std::optional<Digit> digit);
/// Enters the digit, or clears it if all the cells have it.
void toggleEntry(Puzzle& game, CellSet cells, Digit digit);
/// Turns the clues among the cells into entries, and the entries into clues.
void switchClueAndEntry(Puzzle& game, CellSet cells);

/// Adds the centre mark, or removes it if all the cells have it.
void toggleCentreMark(Puzzle& game, CellSet cells, Digit digit);
void toggleCornerMark(Puzzle& game, CellSet cells, Digit digit);
/// For a board that shows all candidates: strikes the digit from the cells, or brings it back if
/// none of them has it.
void toggleCandidate(Puzzle& game, CellSet cells, Digit digit);
/// Removes a candidate from the cell's marks. A cell without marks first gets all its candidates.
void strike(Puzzle& game, Candidate candidate);

void toggleColour(Puzzle& game, CellSet cells, Colour colour);
void toggleColour(Puzzle& game, CellSet cells, Digit candidate, Colour colour);
/// Draws a strong link, makes a strong one weak, or removes a weak one.
void cycleLink(Puzzle& game, Candidate from, Candidate to);

/// What a cell can hold, in the order in which it is cleared.
enum class Layer : std::uint8_t { Entries, CentreMarks, CornerMarks, Colours, Links };
/// Clears one layer of the cells: `preferred` if it holds anything, or else the first layer that
/// does.
void clearLayer(Puzzle& game, CellSet cells, Layer preferred = Layer::Entries);

/// Returns the position with pencil marks in every empty cell: the cell's own marks that are still
/// possible, or all its candidates if it had no marks.
Position withAllMarks(Position position);
/// Like withAllMarks(), but a cell whose last pencil mark was removed stays without marks.
Position withAutomaticMarks(const Puzzle& game);
/// Returns the cells where the digit is a candidate or a pencil mark, and so can be coloured or
/// linked.
CellSet placesOf(const Puzzle& game, Digit digit);
bool isFinished(const Position& position);

} // namespace lowbit
