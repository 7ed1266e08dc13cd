#pragma once

#include "core/scan/scan.h"
#include "ui/parts/widgets.h"
#include "ui/scan/picture_and_board.h"
#include "ui/scan/scan_review.h"

#include <QPushButton>

namespace lowbit {

/// Where what was read is checked against the picture, and corrected.
class ReviewPage : public QWidget {
    Q_OBJECT

public:
    ReviewPage();

    /// The cursor starts on the first doubtful cell.
    void start(const Scan& scan, const QImage& straightened);
    const Position& position() const { return review_.position(); }
    bool hasCorrections() const { return review_.hasCorrections(); }

signals:
    /// Enter was pressed on the board.
    void finished();

protected:
    bool focusNextPrevChild(bool next) override;

private:
    BoardView& board() const { return pair_->board(); }
    void refresh();

    ScanReview review_;
    BoardModel* model_ = new BoardModel(this);
    PictureAndBoard* pair_ = new PictureAndBoard(*model_);
    QLabel* verdict_ = makeParagraph({}, Tone::Plain);
    QLabel* warnings_ = makeParagraph({}, Tone::Warning);
    QLabel* advice_ = makeParagraph();
    QLabel* cell_ = makeParagraph({}, Tone::Plain);
    QPushButton* switchKind_ = new QPushButton;
    QPushButton* allClues_ = new QPushButton(tr("&All Are Clues"));
};

} // namespace lowbit
