#pragma once

#include "core/game/moves.h"
#include "ui/board/mode.h"
#include "ui/board/typing.h"

namespace lowbit {

/// What a digit does to the board.
enum class Pen : std::uint8_t {
    Entry,
    CentreMark,
    CornerMark,
    CandidateColour,
    Link,
    Highlight,    ///< For one digit, after which the pen before it is back.
    ReadingOrder, ///< An entry that moves the cursor on, as a clue does in Edit.
};

/// What a player has in hand, and the moves that their input makes with it.
class PlayTools : public QObject {
    Q_OBJECT

public:
    PlayTools(const Document& document, BoardModel& board, Mode& mode);

    Pen pen() const { return pen_; }
    /// Taking the pen that is in hand puts it down.
    void togglePen(Pen pen);
    Colour colour() const { return colour_; }
    void setColour(Colour colour);
    /// Whether every empty cell shows its candidates, for the pencil to strike.
    bool hasAutomaticMarks() const { return automatic_; }
    void setAutomaticMarks(bool automatic);
    std::optional<Digit> litDigit() const { return litDigit_; }
    void toggleLitDigit(Digit digit);
    bool lightsPairs() const { return lightsPairs_; }
    void setLightsPairs(bool lit);

    void handle(Input input);
    void click(Candidate candidate);
    /// Selects the cells that show the cell's digit, or else this mark.
    void selectAlike(Cell cell, std::optional<Digit> mark = {});
    void colourSelection();
    void switchKindOfSelection();
    /// Takes the pen for reading order to the first cell.
    void startTyping();
    /// Drops the selection, the highlights, and any pen but a pencil.
    void putAway();

    /// The game as these tools show it.
    Scene scene() const;
    /// A line on how to use what is in hand, or on why the last key did nothing.
    QString tip() const;

signals:
    void changed();
    /// The last cell has been typed in reading order.
    void typingEnded();

private:
    /// Makes one step to undo of what `make` does to the game.
    void move(const QString& what, const std::function<void(Puzzle&)>& make);
    void setPen(Pen pen);
    void write(Digit digit, Pen pen);
    void typeInReadingOrder(Input input);
    void link(Candidate end);
    bool isCandidate(Digit digit, CellSet cells);

    const Document* document_;
    BoardModel* board_;
    Mode* mode_;
    Pen pen_ = Pen::Entry;
    Pen penBefore_ = Pen::Entry;
    Colour colour_ = Colour::Green;
    bool automatic_;
    std::optional<Digit> litDigit_;
    bool lightsPairs_ = false;
    std::optional<Candidate> linkStart_;
    Typing typing_;
    QString notice_;
};

} // namespace lowbit
