#pragma once

#include "ui/board/board_view.h"
#include "ui/parts/dialogs.h"
#include "ui/parts/widgets.h"
#include "ui/setter/pattern_design.h"

#include <QPushButton>
#include <QSpinBox>

namespace lowbit {

/// A board on which to paint where the clues go. It is accepted with a puzzle on that pattern.
class PatternDialog : public FormDialog {
    Q_OBJECT

public:
    PatternDialog(QWidget* parent, const CluePattern& pattern);

    const CluePattern& pattern() const { return design_.pattern(); }
    const Grid& puzzle() const { return design_.puzzle(); }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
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
    std::optional<bool> stroke_; ///< While the mouse is down: whether it paints, or rubs out.
};

} // namespace lowbit
