#pragma once

#include "ui/board/digit_pad.h"
#include "ui/play/coach_card.h"
#include "ui/play/coach_commands.h"
#include "ui/play/game_clock.h"
#include "ui/play/proof_commands.h"
#include "ui/play/restart_command.h"
#include "ui/play/tool_commands.h"

namespace lowbit {

/// The mode in which the person solves the puzzle by hand, and can ask the coach for hints.
class PlayMode : public Mode {
    Q_OBJECT

public:
    PlayMode(Document& document, BoardCursor& cursor, Commands& commands, Notifier& notifier,
             QObject* parent);

    Scene scene() const override;
    bool givesAnswerAway() const override { return coach_.question() == Coach::Question::Path; }
    QWidget* panel() const override { return panel_; }
    bool handle(Input input) override;
    void setDigit(Cell cell, std::optional<Digit> digit) override;
    void click(Cell cell, Digit candidate) override;
    void doubleClick(Cell cell, Digit candidate) override;

    /// Closes the proof if a proof is open. Otherwise removes any hint, highlight and selection.
    void tidyBoard();
    /// Starts to practise a technique. The practice's position must already be on the board.
    void practise(const Practice& practice);
    bool isPractising() const { return coach_.practice().has_value(); }

signals:
    /// Emitted when something has been put on the clipboard. `notice` tells the person what it was.
    void copied(const QString& notice);
    void manualWanted(lowbit::Technique technique);
    void practiceWanted(lowbit::Technique technique);

private:
    void makePanel();
    void refresh();
    /// Returns the position on which the deduction that the coach suggests is drawn.
    Position positionOfStep() const;

    Document* document_;
    Commands* commands_;
    GameClock clock_{*document_, *this, *commands_};
    RestartCommand restart_;
    PlayTools tools_{*document_, cursor(), this};
    ToolCommands toolCommands_{*document_, tools_, *commands_, this};
    Coach coach_{*document_};
    CoachCommands coachCommands_{*document_, coach_, *commands_, this};
    ProofWalk walk_{coach_};
    ProofCommands proofCommands_{coach_, walk_, *commands_, this};

    QWidget* panel_ = new QWidget;
    DigitPad* pad_ = new DigitPad;
    CoachCard* card_ = new CoachCard(coach_, *commands_);
};

} // namespace lowbit
