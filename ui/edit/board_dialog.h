#pragma once

#include "ui/board/board_preview.h"
#include "ui/parts/dialogs.h"
#include "ui/parts/widgets.h"

#include <QCheckBox>
#include <QComboBox>

namespace lowbit {

/// Asks for the rules, the size and the symbols of a board, and shows that board.
class BoardDialog : public FormDialog {
    Q_OBJECT

public:
    /// `clues` is the puzzle that is open. The dialog starts with its board.
    BoardDialog(QWidget* parent, const Grid& clues);

    Board board() const;
    /// Returns whether the open puzzle should move to the board, instead of making a new puzzle.
    bool keepsClues() const { return !keepsClues_->isHidden() && keepsClues_->isChecked(); }

private:
    void offerSizes(int wanted);
    void refresh();

    Grid clues_;
    QComboBox* rules_ = add<QComboBox>(tr("&Rules:"));
    QComboBox* size_ = add<QComboBox>(tr("&Size:"));
    QComboBox* symbols_ = add<QComboBox>(tr("S&ymbols:"));
    QCheckBox* keepsClues_ = add<QCheckBox>({});
    BoardPreview* preview_ = new BoardPreview;
    QLabel* rule_ = makeParagraph();
};

} // namespace lowbit
