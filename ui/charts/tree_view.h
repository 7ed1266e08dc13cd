#pragma once

#include "ui/charts/tree_layout.h"
#include "ui/playback/playback_controller.h"

#include <QWidget>

namespace lowbit {

/// The search tree, to pan, zoom and click. It keeps the latest guess in view.
class TreeView : public QWidget {
    Q_OBJECT

public:
    explicit TreeView(PlaybackController& playback);

    const TreeLayout& tree() const { return tree_; }
    /// The same, made afresh: tree() is not kept up to date while the view is hidden.
    TreeLayout current() const;
    /// From the tree's plane to this widget.
    QTransform transform() const;

protected:
    bool event(QEvent* event) override;
    void showEvent(QShowEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void rebuild();
    void paintWhatIsAbove(QPainter& painter) const;
    void followLatest();
    void pan(QPointF by);
    void zoom(qreal factor);
    std::optional<std::size_t> nodeAt(QPointF position) const;
    void activate(const TreeLayout::Shape& node);
    void toggle(const TreeLayout::Shape& node);
    void moveSelection(QPointF direction);

    PlaybackController* playback_;
    TreeLayout tree_;
    std::optional<TreeLayout::Opened> opened_;
    std::optional<StepCount> shownStep_;
    std::vector<Override> shownOverrides_;
    bool hidNext_ = false;
    std::size_t selected_ = 0;
    QPointF origin_; ///< The point of the plane at the middle of the top edge.
    qreal scale_ = 1;
    qreal zoom_ = 1; ///< The part of the scale that the person chose.
    QPointF pressedAt_;
    bool dragged_ = false;
};

} // namespace lowbit
