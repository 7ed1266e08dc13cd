#pragma once

// What a player can do to a game. Each move on several cells is the same for all of them.

#include "core/game/puzzle.h"

namespace lowbit {

/// Sets or clears an entry. It rubs out the cell's marks and its digit in the peers', and clearing
/// it brings them back. Clues are locked.
void setEntry(Puzzle& game, Cell cell, std::optional<Digit> digit);
/// Enters the digit, or clears it if all the cells have it.
void toggleEntry(Puzzle& game, CellSet cells, Digit digit);
/// Makes the clues among the cells entries, and the entries clues.
void switchKind(Puzzle& game, CellSet cells);

/// Adds the centre mark, or removes it if all the cells have it.
void toggleCentreMark(Puzzle& game, CellSet cells, Digit digit);
void toggleCornerMark(Puzzle& game, CellSet cells, Digit digit);
/// For a board that shows every candidate: strikes it, or brings it back if no cell has it.
void toggleCandidate(Puzzle& game, CellSet cells, Digit digit);
/// Pencils in all the cell's candidates first if it has no marks.
void strike(Puzzle& game, Candidate candidate);

void toggleColour(Puzzle& game, CellSet cells, Colour colour);
void toggleColour(Puzzle& game, CellSet cells, Digit candidate, Colour colour);
/// Draws a strong link, makes a strong one weak, or removes a weak one.
void cycleLink(Puzzle& game, Candidate from, Candidate to);

/// What a cell can hold, in the order in which it is cleared.
enum class Layer : std::uint8_t { Entries, CentreMarks, CornerMarks, Colours, Links };
/// Clears one layer of the cells: the preferred one, or else the first that has anything.
void clearLayer(Puzzle& game, CellSet cells, Layer preferred = Layer::Entries);

/// The position with every empty cell marked: by its own marks that are still possible, or else
/// by all its candidates.
Position withAllMarks(Position position);
/// The same, but a cell whose last candidate has gone has none.
Position withAutomaticMarks(const Puzzle& game);
/// The cells in which the digit is still a candidate or a corner mark, to colour or to link.
CellSet placesOf(const Puzzle& game, Digit digit);
bool isFinished(const Position& position);

} // namespace lowbit
