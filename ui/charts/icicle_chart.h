#pragma once

#include "ui/charts/step_axis.h"
#include "ui/playback/frame.h"
#include "ui/theme/theme.h"

#include <QCoreApplication>

class QPainter;

namespace lowbit {

/// The whole tree of guesses. Each guess is a block as wide as the steps for which it stood, and
/// hangs under the guess before it.
///
/// Nothing is stored for a block. The nth guess stands wherever at least n do, so a row is the runs
/// of columns whose least number of guesses reaches it.
class IcicleChart {
    Q_DECLARE_TR_FUNCTIONS(IcicleChart)

public:
    struct Block {
        QRectF rect;
        std::size_t guess = 0; ///< From 0.
        /// Otherwise it stands for many guesses, each narrower than a column.
        bool isWhole = false;
    };

    IcicleChart(const StepAxis& axis, const Profile& profile);

    const std::vector<Block>& blocks() const { return blocks_; }
    /// The steps of the whole block that is there.
    std::optional<StepSpan> spanAt(QPointF point) const;
    /// The blocks of the moment's own guesses stand out.
    void paint(QPainter& painter, const Moment& moment, const Theme& theme) const;

private:
    void addRow(std::size_t guess, qreal top, qreal height);
    QString nameOf(const Block& block) const;

    StepAxis axis_;
    const Profile* profile_;
    QRectF root_; ///< Empty when zoomed into a guess.
    std::vector<Block> blocks_;
};

} // namespace lowbit
