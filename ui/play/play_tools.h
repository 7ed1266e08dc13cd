#pragma once

#include "core/game/moves.h"
#include "ui/board/board_cursor.h"
#include "ui/board/scene.h"
#include "ui/board/typing.h"
#include "ui/document/document.h"

namespace lowbit {

/// A "pen" decides what typing a digit or clicking a cell does in Play mode. Exactly one pen is on
/// at a time.
enum class Pen : std::uint8_t {
    Entry,           ///< Writes the digit in the selected cells.
    CentreMark,      ///< Writes the digit as a pencil mark.
    CornerMark,      ///< Writes the digit as a corner mark.
    CellColour,      ///< Writes the digit, as Entry does. A click colours a cell.
    CandidateColour, ///< Colours the candidate with that digit.
    Link,            ///< Makes the candidate with that digit one end of a link.
    Highlight,       ///< Highlights the digit everywhere. Then the previous pen comes back.
    ReadingOrder,    ///< Writes the digit and moves the cursor to the next cell.
};

/// Holds the player's pen, colour and highlights. It turns key presses and clicks into moves, which
/// are changes to the game that can be undone.
class PlayTools : public QObject {
    Q_OBJECT

public:
    PlayTools(Document& document, BoardCursor& cursor, QObject* parent);

    Pen pen() const { return pen_; }
    /// Switches the pen on, or off if it is on already.
    void togglePen(Pen pen);
    Colour colour() const { return colour_; }
    /// Changes the colour, and leaves the pen as it is.
    void setColour(Colour colour);
    /// Whether a click colours a cell or a candidate.
    const Board& board() const { return document_->clues().board(); }
    bool isColouring() const { return pen_ == Pen::CellColour || pen_ == Pen::CandidateColour; }
    /// Starts colouring with this colour, or stops colouring if this colour is in use already.
    /// Nothing on the board changes until the player clicks.
    void pickColour(Colour colour);
    /// Whether every empty cell shows its candidates automatically. If so, typing a pencil mark
    /// crosses that candidate out.
    bool hasAutomaticMarks() const { return automatic_; }
    void setAutomaticMarks(bool automatic);
    std::optional<Digit> highlightedDigit() const { return highlightedDigit_; }
    void toggleHighlight(Digit digit);
    /// Whether the cells with exactly two candidates are highlighted.
    bool highlightsPairs() const { return highlightsPairs_; }
    void setHighlightsPairs(bool on);

    void handle(Input input);
    void click(Candidate candidate);
    /// Calls `change` to alter the game, as a single undo step. `undoText` names that step in the
    /// Undo menu.
    void makeMove(const QString& undoText, const std::function<void(Puzzle&)>& change);
    /// Selects all cells that hold the same digit as this cell. If the cell is empty and has the
    /// pencil mark `mark`, selects all cells that have that mark.
    void selectAlike(Cell cell, std::optional<Digit> mark);
    void selectLikeCursor() { selectAlike(cursor_->cell(), highlightedDigit_); }
    void colourSelection();
    /// Turns the selected clues into entries, and the selected entries into clues.
    void switchKindOfSelection();
    /// Moves the cursor to the first cell, and switches Pen::ReadingOrder on.
    void startTyping();
    /// Removes the selection and the highlights, and switches to Pen::Entry. There are two
    /// exceptions. Pen::CentreMark and Pen::CornerMark stay on. And if the player has chosen only
    /// the first end of a link, that choice is cancelled and Pen::Link stays on.
    void reset();

    /// Returns a description of what the board must draw: the game's digits, notes and highlights.
    Scene scene() const;
    /// Returns one line that says how to use the pen, or why the last key did nothing.
    QString tip() const;

signals:
    void changed();
    /// Emitted when the last cell has been typed with Pen::ReadingOrder.
    void typingEnded();

private:
    void setPen(Pen pen);
    void write(Digit digit, Pen pen);
    void typeInReadingOrder(Input input);
    void link(Candidate end);
    /// Returns whether the digit is a candidate in any of the cells. If not, tip() says so.
    bool checkIsCandidate(Digit digit, CellSet cells);

    Document* document_;
    BoardCursor* cursor_;
    Pen pen_ = Pen::Entry;
    Pen penBefore_ = Pen::Entry;
    Colour colour_ = Colour::Green;
    bool automatic_;
    std::optional<Digit> highlightedDigit_;
    bool highlightsPairs_ = false;
    std::optional<Candidate> linkStart_; ///< The first end of an unfinished link.
    Typing typing_;
    QString notice_; ///< A message that tip() returns until the next key press.
};

} // namespace lowbit
