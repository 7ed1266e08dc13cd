#include "ui/charts/tree_view.h"

#include "ui/charts/tree_painter.h"
#include "ui/theme/fonts.h"

#include <QApplication>
#include <QToolTip>
#include <QWheelEvent>

#include <cmath>

namespace lowbit {

using NodeKind = TreeLayout::Shape::Kind;

TreeView::TreeView(PlaybackController& playback) : playback_(&playback) {
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setMinimumHeight(60);
    setAccessibleName(tr("Search tree"));
    connect(playback_, &PlaybackController::frameChanged, this, [this] {
        const auto& frame = playback_->frame();
        const auto step = frame ? std::optional(frame->primary.moment.number()) : std::nullopt;
        const bool steered = frame && std::exchange(shownOverrides_, frame->request.overrides) !=
                                          frame->request.overrides;
        if (!frame || steered)
            opened_.reset();
        const bool hides = playback_->hidesNext();
        const bool hidingChanged = std::exchange(shownHidesNext_, hides) != hides;
        if ((std::exchange(shownStep_, step) != step || steered || hidingChanged) && isVisible()) {
            rebuild();
            followLatest();
        }
    });
    connect(playback_, &PlaybackController::opened, this,
            [this](const Branch& branch, const FailedBranch& failure) {
                opened_ = {branch, failure};
                rebuild();
                if (const auto node =
                        std::ranges::find(tree_.nodes, branch, &TreeLayout::Shape::branch);
                    node != tree_.nodes.end())
                    selected_ = static_cast<std::size_t>(node - tree_.nodes.begin());
                if (branch.last == shownStep_)
                    followLatest();
            });
}

QTransform TreeView::transform() const {
    return QTransform()
        .translate(width() / 2.0, 0)
        .scale(scale_, scale_)
        .translate(-origin_.x(), -origin_.y());
}

TreeLayout TreeView::layOut() const {
    const auto& frame = playback_->frame();
    return frame ? TreeLayout::of(frame->primary.moment, opened_, !playback_->hidesNext())
                 : TreeLayout{};
}

void TreeView::rebuild() {
    tree_ = layOut();
    selected_ = std::min(selected_, std::max<std::size_t>(tree_.nodes.size(), 1) - 1);
    update();
}

/// Scales the tree to the view's width, and scrolls to the latest guess. It scrolls as little as
/// possible, so that the tree does not jump about at every step. A large view draws the tree
/// larger.
void TreeView::followLatest() {
    constexpr qreal minWidth = 300;
    // The width that is fitted into the view is rounded up to a multiple of widthStep, so that the
    // scale seldom changes.
    constexpr qreal widthStep = 92;
    const qreal left =
        std::min(-minWidth / 2, std::floor(tree_.bounds.left() / widthStep) * widthStep);
    const qreal right =
        std::max(minWidth / 2, std::ceil(tree_.bounds.right() / widthStep) * widthStep);
    const qreal largest =
        std::clamp(height() / 400.0, 1.0, 1.8) * std::max(1.0, font().pointSizeF() / 12);
    qreal fitting = width() / (right - left);
    // The tree of a 4 by 4 board is so small that its height is fitted too.
    if (const auto& frame = playback_->frame(); frame && frame->board().size() == 4)
        fitting = std::min(fitting, height() / std::max(1.0, tree_.bounds.height()));
    scale_ = zoom_ * std::clamp(fitting, 0.6, largest);

    const qreal room = height() / scale_;
    const qreal lowestTop = tree_.latestY + 32 - room;
    const qreal highestTop = std::clamp(tree_.bounds.bottom() - room, lowestTop,
                                        std::max(lowestTop, tree_.latestY - room / 2));
    // If the tree is wider than the view, the guesses on its central line must still be seen.
    const qreal reach = std::max(0.0, width() / scale_ / 2 - 50);
    origin_ = {std::clamp((left + right) / 2, -reach, reach),
               std::max(tree_.bounds.top(), std::clamp(origin_.y(), lowestTop, highestTop))};
}

void TreeView::pan(QPointF by) {
    origin_ -= by / scale_;
    origin_ = {std::clamp(origin_.x(), tree_.bounds.left(), tree_.bounds.right()),
               std::clamp(origin_.y(), tree_.bounds.top(),
                          std::max(tree_.bounds.top(), tree_.bounds.bottom() - 60))};
    update();
}

void TreeView::zoom(qreal factor) {
    const qreal before = std::exchange(scale_, std::clamp(scale_ * factor, 0.25, 3.0));
    zoom_ *= scale_ / before;
    pan({0, height() / 2.0 * (1 - scale_ / before)});
}

std::optional<std::size_t> TreeView::nodeAt(QPointF position) const {
    const QPointF point = transform().inverted().map(position);
    for (std::size_t index = 0; index < tree_.nodes.size(); ++index)
        if (tree_.nodes[index].rect.adjusted(-3, -3, 3, 8).contains(point))
            return index;
    return std::nullopt;
}

/// Goes to the shape's step. For an untried candidate, that is the future step that places it.
void TreeView::activate(const TreeLayout::Shape& node) {
    if (node.kind == NodeKind::Untried) {
        playback_->jump({{.depthReached = node.depth + 1, .candidate = node.branch.candidate},
                         Direction::Forward});
        return;
    }
    playback_->goTo(node.step);
    if (node.kind == NodeKind::Failed)
        playback_->open(node.branch);
}

/// Shows or hides what happened after a guess that failed. The current step does not change.
void TreeView::toggle(const TreeLayout::Shape& node) {
    if (opened_ && opened_->branch == node.branch) {
        opened_.reset();
        rebuild();
    } else if (node.kind == NodeKind::Failed) {
        playback_->open(node.branch);
    }
}

/// Selects the nearest shape in this direction, preferring the same row, and scrolls to it.
void TreeView::moveSelection(QPointF direction) {
    const QPointF from = tree_.nodes[selected_].rect.center();
    qreal nearest = std::numeric_limits<qreal>::max();
    for (std::size_t index = 0; index < tree_.nodes.size(); ++index) {
        const QPointF offset = tree_.nodes[index].rect.center() - from;
        const qreal distance = std::abs(offset.x()) + 5 * std::abs(offset.y());
        if (QPointF::dotProduct(offset, direction) > 10 && distance < nearest) {
            nearest = distance;
            selected_ = index;
        }
    }
    const TreeLayout::Shape& node = tree_.nodes[selected_];
    setAccessibleDescription(node.description);
    const QRectF shown = transform().mapRect(node.rect).adjusted(-20, -20, 20, 20);
    pan({std::max(0.0, -shown.left()) - std::max(0.0, shown.right() - width()),
         std::max(0.0, -shown.top()) - std::max(0.0, shown.bottom() - height())});
}

bool TreeView::event(QEvent* event) {
    if (event->type() != QEvent::ToolTip)
        return QWidget::event(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    const auto node = nodeAt(help->pos());
    QToolTip::showText(help->globalPos(), node ? tree_.nodes[*node].description : QString(), this);
    return true;
}

void TreeView::showEvent(QShowEvent* /*event*/) {
    rebuild();
    followLatest();
}

void TreeView::resizeEvent(QResizeEvent* /*event*/) {
    followLatest();
}

void TreeView::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setTransform(transform());
    paintTree(painter, tree_, transform().inverted().mapRect(QRectF(rect())), Theme::current());
    if (hasFocus() && !tree_.nodes.empty()) {
        painter.setPen(QPen(Theme::current().accent, 1.5));
        painter.setBrush(Qt::NoBrush);
        painter.drawRoundedRect(tree_.nodes[selected_].rect.adjusted(-3, -3, 3, 3), 6, 6);
    }
    paintHiddenCount(painter);
    if (tree_.nodes.size() == 1) {
        // The tree has only its root, so the view says what will appear.
        const int top = transform().mapRect(tree_.bounds).toRect().bottom();
        painter.setFont(font());
        painter.drawText(rect().adjusted(20, top, -20, 0), Qt::AlignCenter | Qt::TextWordWrap,
                         tr("The search has made no guess yet. Run it, and each guess will add a "
                            "branch to this tree."));
    }
}

/// Writes in a corner of the view how many guesses are above the visible area.
void TreeView::paintHiddenCount(QPainter& painter) const {
    const auto hidden = std::ranges::count_if(tree_.nodes, [this](const TreeLayout::Shape& node) {
        return node.kind == NodeKind::Guess && node.rect.top() < origin_.y();
    });
    painter.resetTransform();
    painter.setFont(scaledFont(font(), 0.85));
    painter.setPen(Theme::current().muted);
    if (hidden > 0)
        painter.drawText(rect(), Qt::AlignRight | Qt::AlignTop, tr("↑ %1 more").arg(hidden));
}

void TreeView::mousePressEvent(QMouseEvent* event) {
    pressedAt_ = event->position();
    dragged_ = false;
}

void TreeView::mouseMoveEvent(QMouseEvent* event) {
    const QPointF offset = event->position() - pressedAt_;
    if (event->buttons() == Qt::NoButton) {
        setCursor(nodeAt(event->position()) ? Qt::PointingHandCursor : Qt::OpenHandCursor);
    } else if (dragged_ || offset.manhattanLength() >= QApplication::startDragDistance()) {
        dragged_ = true;
        pressedAt_ = event->position();
        pan(offset);
    }
}

void TreeView::mouseReleaseEvent(QMouseEvent* event) {
    if (const auto node = nodeAt(event->position()); node && !dragged_) {
        selected_ = *node;
        if (event->button() == Qt::RightButton)
            toggle(tree_.nodes[*node]);
        else
            activate(tree_.nodes[*node]);
    }
}

void TreeView::wheelEvent(QWheelEvent* event) {
    if (event->modifiers().testFlag(Qt::ControlModifier))
        zoom(std::pow(1.2, event->angleDelta().y() / 120.0));
    else
        pan(QPointF(event->angleDelta()) / 2);
}

void TreeView::keyPressEvent(QKeyEvent* event) {
    if (tree_.nodes.empty())
        return;
    switch (const int key = event->key()) {
    case Qt::Key_Left:
    case Qt::Key_Right:
        moveSelection({key == Qt::Key_Left ? -1.0 : 1.0, 0});
        break;
    case Qt::Key_Up:
    case Qt::Key_Down:
        moveSelection({0, key == Qt::Key_Up ? -1.0 : 1.0});
        break;
    case Qt::Key_Return:
    case Qt::Key_Enter:
        activate(tree_.nodes[selected_]);
        break;
    case Qt::Key_Space:
        toggle(tree_.nodes[selected_]);
        break;
    case Qt::Key_Plus:
    case Qt::Key_Equal:
    case Qt::Key_Minus:
        zoom(key == Qt::Key_Minus ? 0.8 : 1.25);
        break;
    default:
        QWidget::keyPressEvent(event);
    }
}

} // namespace lowbit
