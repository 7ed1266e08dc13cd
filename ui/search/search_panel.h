#pragma once

#include "ui/parts/widgets.h"
#include "ui/search/mask_view.h"
#include "ui/search/tree_view.h"

#include <QStackedLayout>

namespace lowbit {

/// A way to look at the whole search.
enum class Lens : std::uint8_t { Tree, Effort, Compare };

/// The reason for the step, above the tree, the effort or the comparison.
class SearchPanel : public QWidget {
    Q_OBJECT

public:
    SearchPanel(Player& player, const QList<QAction*>& lenses);

    void setLens(Lens lens);
    /// `asked` is a cell whose masks the person wants in place of the step's.
    void explain(const Search& search, const Reason& reason, std::optional<Cell> asked);
    const TreeLayout& tree() const { return tree_->tree(); }

private:
    Card* why_;
    QLabel* heading_;
    QLabel* story_;
    MaskView* masks_;
    QLabel* lensName_;
    QStackedLayout* lenses_;
    TreeView* tree_;
};

} // namespace lowbit
