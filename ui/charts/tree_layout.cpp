#include "ui/charts/tree_layout.h"

#include "core/wording/board_text.h"
#include "core/wording/search_text.h"

namespace lowbit {
namespace {

using Shape = TreeLayout::Shape;
using Edge = TreeLayout::Edge;

constexpr qreal rowPitch = 50;
/// The distance from a guess to its nearest failed candidate.
constexpr qreal firstFailedOffset = 76;
constexpr qreal failedPitch = 46;
constexpr qreal untriedGap = 8;
constexpr QSizeF pillSize(84, 22); ///< A pill is a label with rounded ends.

QRectF centred(QPointF centre, QSizeF size) {
    return {centre - QPointF(size.width(), size.height()) / 2, size};
}

/// Builds a TreeLayout row by row, from the top.
class TreeBuilder {
    Q_DECLARE_TR_FUNCTIONS(TreeBuilder)

public:
    TreeBuilder(Board board, const std::optional<TreeLayout::Opened>& opened)
        : board_(std::move(board)), opened_(&opened) {}

    TreeLayout build(const Moment& moment, bool withDeadEnd) {
        const Search& search = moment.search();
        pill(Shape::Kind::Start, {}, tr("Clues"), tr("The puzzle, before any step"), 0);
        std::size_t drawn = 0;
        const std::vector<Fork> forks = moment.forks();
        for (const Fork& fork : forks) {
            addFork(fork, &fork == &forks.back());
            drawn += fork.forcedBefore + 1;
        }

        const std::size_t forced = search.depth() - std::min(drawn, search.depth());
        if (search.atSolution())
            pill(Shape::Kind::Solved, descend(forced), tr("Solved"), tr("The solution"),
                 moment.number());
        else if (withDeadEnd && search.atDeadEnd())
            deadEnd(descend(forced), search.pending(), moment.number());
        else if (forced > 0)
            descend(forced);

        for (const Shape& node : tree_.nodes)
            tree_.bounds |= node.rect;
        tree_.bounds.setBottom(std::max(tree_.bounds.bottom(), bottom_));
        tree_.bounds.adjust(-12, -8, 40, 18);
        return std::move(tree_);
    }

private:
    static QString forcedText(std::size_t count) {
        return count == 0 ? QString() : tr("%1 forced").arg(count);
    }

    QString describe(const Branch& ended) const {
        const QString guess = SearchText::placement(ended.candidate, board_);
        return ended.solutions == 0
                   ? tr("%1 failed after %2").arg(guess, SearchText::steps(ended.size()))
                   : tr("%1 took %2. Solutions found there: %3")
                         .arg(guess, SearchText::steps(ended.size()),
                              BoardText::number(ended.solutions));
    }

    /// Extends the tree's central line downwards by one row, and returns the centre of that row.
    /// The new piece of line is labelled with the number of forced placements that it stands for.
    QPointF descend(std::size_t forced) {
        bottom_ += rowPitch;
        const QPointF next(0, tree_.latestY = bottom_);
        tree_.edges.push_back(
            {Edge::Kind::Path, {std::exchange(pathEnd_, next), next}, forcedText(forced)});
        return next;
    }

    void pill(Shape::Kind kind, QPointF at, const QString& text, const QString& description,
              StepCount step) {
        const qreal width = std::max(pillSize.width(), 7.5 * static_cast<qreal>(text.size()) + 10);
        tree_.nodes.push_back(
            {kind, centred(at, {width, pillSize.height()}), text, description, step});
    }

    /// Returns how much wider a candidate's shape must be for a name such as "r12c16".
    qreal extraWidthFor(const Node& node) const {
        return node.unit() && board_.size() > 9 ? 14 : 0;
    }

    /// Returns how far the candidates must move aside for the newest shape, if that is a long pill.
    qreal overhang() const {
        constexpr qreal widestThatFits = 108;
        return std::max(0.0, (tree_.nodes.back().rect.width() - widestThatFits) / 2);
    }

    void deadEnd(QPointF at, const Node& node, StepCount step) {
        const QString name = SearchText::constraint(node, board_);
        pill(Shape::Kind::DeadEnd, at, "× " + name,
             tr("Dead end: there is no candidate for %1").arg(name), step);
    }

    void addFork(const Fork& fork, bool isLatest) {
        const QPointF at = descend(fork.forcedBefore);
        const auto current =
            std::ranges::find(fork.branches, Branch::State::Current, &Branch::state);
        if (current == fork.branches.end()) {
            pill(Shape::Kind::Guess, at, SearchText::constraint(fork.node, board_),
                 tr("%1, between guesses").arg(SearchText::constraint(fork.node, board_)),
                 fork.branches.front().first - 1);
        } else {
            const QString text = SearchText::placement(current->candidate, board_);
            pill(isLatest ? Shape::Kind::Latest : Shape::Kind::Guess, at, text,
                 tr("Guess %1, at step %2").arg(text, BoardText::number(current->first)),
                 current->first);
        }

        const QPointF aside(overhang(), 0);
        const QSizeF size((fork.node.unit() ? 40 : 20) + extraWidthFor(fork.node), 20);
        QPointF side = at + aside + QPointF((pillSize.width() - size.width()) / 2 + untriedGap, 0);
        for (const Branch& branch : fork.branches) {
            if (branch.state != Branch::State::Untried)
                continue;
            side.rx() += size.width() + untriedGap;
            tree_.nodes.push_back({Shape::Kind::Untried, centred(side, size),
                                   SearchText::candidateName(fork.node, branch.candidate, board_),
                                   tr("%1 is waiting to be tried")
                                       .arg(SearchText::placement(branch.candidate, board_)),
                                   0, fork.depth, branch});
        }
        if (!fork.node.isExhausted())
            tree_.edges.push_back({Edge::Kind::Waiting, {at, side}});
        if (const auto triangle = addFailed(fork.node, fork.branches, at - aside);
            triangle && *opened_)
            addInside((*opened_)->failure, *triangle);
    }

    /// Adds a triangle for each candidate of this choice (`node`) that was tried and failed. If the
    /// user has opened one of these triangles, returns its position.
    std::optional<QPointF> addFailed(const Node& node, const std::vector<Branch>& branches,
                                     QPointF at) {
        const auto count = std::ranges::count(branches, Branch::State::Failed, &Branch::state);
        const qreal extra = extraWidthFor(node);
        QPointF side = at - QPointF(firstFailedOffset + extra / 2 +
                                        (failedPitch + extra) * static_cast<qreal>(count - 1),
                                    0);
        if (count > 0)
            tree_.edges.push_back({Edge::Kind::Failed, {at, side}});
        std::optional<QPointF> opened;
        for (const Branch& branch : std::span(branches).first(static_cast<std::size_t>(count))) {
            tree_.nodes.push_back(
                {Shape::Kind::Failed,
                 centred(side - QPointF(0, 3), {(node.unit() ? 42 : 28) + extra, 24}),
                 SearchText::candidateName(node, branch.candidate, board_), describe(branch),
                 branch.last, 0, branch, SearchText::brief(branch.size())});
            if (*opened_ && (*opened_)->branch == branch)
                opened = side;
            side.rx() += failedPitch + extra;
        }
        return opened;
    }

    /// Adds the shapes that show what happened after a failed guess. They go below `triangle`,
    /// which is the shape of that guess.
    void addInside(const FailedBranch& failure, QPointF triangle) {
        bottom_ += rowPitch + 14;
        const QPointF at(triangle.x(), tree_.latestY = bottom_);
        tree_.edges.push_back(
            {Edge::Kind::Failed, {triangle + QPointF(0, 24), at}, forcedText(failure.forced)});
        const QString name = SearchText::constraint(failure.node, board_);
        if (failure.isSolution) {
            pill(Shape::Kind::Solved, at, tr("Solved"), tr("The solution"), failure.reachedAt);
        } else if (failure.branches.empty()) {
            deadEnd(at, failure.node, failure.reachedAt);
        } else {
            pill(Shape::Kind::AllFailed, at, name,
                 tr("Every candidate for %1 has been tried").arg(name), failure.reachedAt);
            addFailed(failure.node, failure.branches, at - QPointF(overhang(), 0));
        }
    }

    Board board_;
    const std::optional<TreeLayout::Opened>* opened_;
    TreeLayout tree_;
    QPointF pathEnd_;
    qreal bottom_ = 0;
};

} // namespace

TreeLayout TreeLayout::of(const Moment& moment, const std::optional<Opened>& opened,
                          bool withDeadEnd) {
    return TreeBuilder(moment.search().board(), opened).build(moment, withDeadEnd);
}

} // namespace lowbit
