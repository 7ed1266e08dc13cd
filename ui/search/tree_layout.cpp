#include "ui/search/tree_layout.h"

#include "ui/wording/board_text.h"
#include "ui/wording/search_text.h"

namespace lowbit {
namespace {

using Node = TreeLayout::Node;
using Edge = TreeLayout::Edge;

constexpr qreal rowPitch = 46;
constexpr qreal firstSide = 92; ///< From a pill to its nearest failed or untried digit.
constexpr qreal failedPitch = 64;
constexpr qreal untriedPitch = 28;
constexpr QSizeF pillSize(82, 22);

QRectF centred(QPointF centre, QSizeF size) {
    return {centre - QPointF(size.width(), size.height()) / 2, size};
}

class TreeBuilder {
    Q_DECLARE_TR_FUNCTIONS(TreeBuilder)

public:
    explicit TreeBuilder(const std::optional<TreeLayout::Opened>& opened) : opened_(&opened) {}

    TreeLayout build(const Moment& moment) {
        const Search& search = moment.search();
        pill(Node::Kind::Start, {}, tr("Clues"), tr("The puzzle, before any step"), 0);
        std::size_t drawn = 0;
        const std::vector<Fork> forks = moment.forks();
        for (const Fork& fork : forks) {
            addFork(fork, &fork == &forks.back());
            drawn += fork.forcedBefore + 1;
        }

        const std::size_t forced = search.depth() - std::min(drawn, search.depth());
        if (search.outcome() == Outcome::Solved)
            pill(Node::Kind::Solved, descend(forced), tr("Solved"), tr("The solution"),
                 moment.number());
        else if (search.atDeadEnd())
            deadEnd(descend(forced), search.pending().cell, moment.number());
        else if (forced > 0)
            descend(forced);

        for (const Node& node : tree_.nodes)
            tree_.bounds |= node.rect;
        tree_.bounds.setBottom(std::max(tree_.bounds.bottom(), bottom_));
        tree_.bounds.adjust(-24, -8, 16, 18);
        return std::move(tree_);
    }

private:
    static QString forcedText(std::size_t count) {
        return count == 0 ? QString() : tr("%1 forced").arg(count);
    }

    /// Extends the path by a row, and returns where that is.
    QPointF descend(std::size_t forced) {
        bottom_ += rowPitch;
        const QPointF next(0, tree_.latestY = bottom_);
        tree_.edges.push_back(
            {Edge::Kind::Path, {std::exchange(pathEnd_, next), next}, forcedText(forced)});
        return next;
    }

    void pill(Node::Kind kind, QPointF at, const QString& text, const QString& description,
              StepCount step) {
        tree_.nodes.push_back({kind, centred(at, pillSize), text, description, step});
    }

    void deadEnd(QPointF at, Cell cell, StepCount step) {
        pill(Node::Kind::DeadEnd, at, "× " + BoardText::name(cell),
             tr("Dead end: %1 has no candidate").arg(BoardText::name(cell)), step);
    }

    void addFork(const Fork& fork, bool isLatest) {
        const QPointF at = descend(fork.forcedBefore);
        const auto current =
            std::ranges::find(fork.branches, Branch::State::Current, &Branch::state);
        if (current == fork.branches.end()) {
            pill(Node::Kind::Guess, at, BoardText::name(fork.cell),
                 tr("%1, between guesses").arg(BoardText::name(fork.cell)),
                 fork.branches.front().first - 1);
        } else {
            const QString text = SearchText::placement(fork.cell, current->digit);
            pill(isLatest ? Node::Kind::Latest : Node::Kind::Guess, at, text,
                 tr("Guess %1, at step %2").arg(text, BoardText::number(current->first)),
                 current->first);
        }

        QPointF side = at + QPointF(firstSide - untriedPitch, 0);
        for (const Branch& branch : fork.branches) {
            if (branch.state != Branch::State::Untried)
                continue;
            side.rx() += untriedPitch;
            tree_.nodes.push_back({Node::Kind::Untried, centred(side, {20, 20}),
                                   BoardText::name(branch.digit),
                                   tr("%1 is waiting to be tried")
                                       .arg(SearchText::placement(fork.cell, branch.digit)),
                                   0, fork.cell});
        }
        if (side.x() >= firstSide)
            tree_.edges.push_back({Edge::Kind::Waiting, {at, side}});
        if (const auto triangle = addFailed(fork.cell, fork.branches, at); triangle && *opened_)
            addInside((*opened_)->failure, *triangle);
    }

    /// Returns where the opened branch is, if it is one of these.
    std::optional<QPointF> addFailed(Cell cell, const std::vector<Branch>& branches, QPointF at) {
        const auto count = std::ranges::count(branches, Branch::State::Failed, &Branch::state);
        QPointF side = at - QPointF(firstSide + failedPitch * static_cast<qreal>(count - 1), 0);
        if (count > 0)
            tree_.edges.push_back({Edge::Kind::Failed, {at, side}});
        std::optional<QPointF> opened;
        for (const Branch& branch : std::span(branches).first(static_cast<std::size_t>(count))) {
            tree_.nodes.push_back({Node::Kind::Failed, centred(side - QPointF(0, 3), {28, 24}),
                                   BoardText::name(branch.digit),
                                   tr("%1 failed after %2")
                                       .arg(SearchText::placement(cell, branch.digit),
                                            SearchText::steps(branch.size())),
                                   branch.last, cell, branch});
            if (*opened_ && (*opened_)->branch == branch)
                opened = side;
            side.rx() += failedPitch;
        }
        return opened;
    }

    void addInside(const Failure& failure, QPointF triangle) {
        bottom_ += rowPitch + 14;
        const QPointF at(triangle.x(), tree_.latestY = bottom_);
        tree_.edges.push_back(
            {Edge::Kind::Failed, {triangle + QPointF(0, 24), at}, forcedText(failure.forced)});
        const QString name = BoardText::name(failure.cell);
        if (failure.branches.empty()) {
            deadEnd(at, failure.cell, failure.reachedAt);
        } else {
            pill(Node::Kind::Doomed, at, name, tr("Every digit failed in %1").arg(name),
                 failure.reachedAt);
            addFailed(failure.cell, failure.branches, at);
        }
    }

    const std::optional<TreeLayout::Opened>* opened_;
    TreeLayout tree_;
    QPointF pathEnd_;
    qreal bottom_ = 0;
};

} // namespace

TreeLayout TreeLayout::of(const Moment& moment, const std::optional<Opened>& opened) {
    return TreeBuilder(opened).build(moment);
}

} // namespace lowbit
