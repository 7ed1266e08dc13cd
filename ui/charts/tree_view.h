#pragma once

#include "ui/charts/tree_layout.h"
#include "ui/playback/playback_controller.h"

#include <QWidget>

namespace lowbit {

/// Shows the search tree at the current step, and keeps the latest guess in view. The user can pan,
/// zoom, and click a shape to go to its step.
class TreeView : public QWidget {
    Q_OBJECT

public:
    explicit TreeView(PlaybackController& playback);

    /// Returns the tree that is drawn. It is not kept up to date while the view is hidden.
    const TreeLayout& tree() const { return tree_; }
    /// Lays out the tree for the current step, even while the view is hidden.
    TreeLayout layOut() const;
    /// Returns the mapping from the tree's coordinates to this widget's coordinates.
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
    void paintHiddenCount(QPainter& painter) const;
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
    bool shownHidesNext_ = false;
    std::size_t selected_ = 0;
    QPointF origin_; ///< The tree coordinates of the middle of the widget's top edge.
    qreal scale_ = 1;
    /// The user's zoom factor. scale_ is zoom_ times the factor that fits the tree into the view.
    qreal zoom_ = 1;
    QPointF pressedAt_;
    bool dragged_ = false;
};

} // namespace lowbit
