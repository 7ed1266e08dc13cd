#pragma once

#include "ui/board/board_view.h"
#include "ui/parts/dialogs.h"
#include "ui/parts/widgets.h"
#include "ui/setter/pattern_design.h"

#include <QPushButton>
#include <QSpinBox>

namespace lowbit {

/// Lets the user paint the cells that are to have clues. The dialog can be accepted once a puzzle
/// with that pattern has been found.
class PatternDialog : public FormDialog {
    Q_OBJECT

public:
    PatternDialog(QWidget* parent, const CluePattern& pattern);

    const CluePattern& pattern() const { return design_.pattern(); }
    const Grid& puzzle() const { return design_.puzzle(); }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    /// What dragging the mouse does to the cells that it passes.
    enum class Stroke : std::uint8_t { None, AddsClues, RemovesClues };

    void connectBoard();
    void searchOrStop();
    void refresh();
    QString statusText() const;

    PatternDesign design_;
    BoardModel* model_ = new BoardModel(this);
    BoardView* board_ = nullptr;
    QSpinBox* seconds_ = new QSpinBox;
    QPushButton* find_ = new QPushButton;
    QLabel* status_ = makeParagraph({}, Tone::Plain);
    Stroke stroke_ = Stroke::None;
};

} // namespace lowbit
