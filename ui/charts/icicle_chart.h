#pragma once

#include "ui/charts/step_axis.h"
#include "ui/playback/frame.h"
#include "ui/theme/theme.h"

#include <QCoreApplication>

class QPainter;

namespace lowbit {

/// Draws the whole tree of guesses along the timeline. Each guess is a block that spans the steps
/// during which the guess was on the board. The guesses made on top of it are in the next row down.
///
///     steps --->
///     [ r8c7 = 3                          ] [ r8c7 = 9      ]     first guess
///       [ r7c7 = 5     ] [ r7c7 = 9     ]     [ r7c7 = 3 ]        second guess
///
/// The search does not record these blocks. They are computed from a Profile, which divides the
/// steps into narrow columns and gives the number of guesses in each column. Row n has a block for
/// each series of neighbouring columns in which at least n guesses are on the board at every step.
class IcicleChart {
    Q_DECLARE_TR_FUNCTIONS(IcicleChart)

public:
    /// One rectangle of the chart.
    struct Block {
        QRectF rect;
        std::size_t guess =
            0; ///< The block's row: 0 for the first guess, 1 for the second, and so on.
        /// False if the block stands for many guesses that are too short to draw separately.
        bool isOneGuess = false;
    };

    /// The profile must outlive the chart.
    IcicleChart(const StepAxis& axis, const Profile& profile);

    const std::vector<Block>& blocks() const { return blocks_; }
    /// Returns the steps of the guess at this point, or nothing if no single guess is there.
    std::optional<StepSpan> spanAt(QPointF point) const;
    /// Draws the chart, and highlights the guesses that are on the board at this moment.
    void paint(QPainter& painter, const Moment& moment, const Theme& theme) const;

private:
    void addRow(std::size_t guess, qreal top, qreal height);
    QString labelOf(const Block& block, const Board& board) const;

    StepAxis axis_;
    const Profile* profile_;
    /// The top bar, which stands for the clues. The rectangle is empty if the view is zoomed in so
    /// far that one guess is on the board at every visible step.
    QRectF root_;
    std::vector<Block> blocks_;
};

} // namespace lowbit
