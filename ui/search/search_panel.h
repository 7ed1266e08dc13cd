#pragma once

#include "ui/parts/widgets.h"
#include "ui/search/mask_view.h"
#include "ui/search/tree_view.h"
#include "ui/wording/search_text.h"

#include <QStackedLayout>

namespace lowbit {

/// A way to look at the whole search.
enum class Lens : std::uint8_t { Tree, Effort, Compare };

/// The reason for the step, with the tree, the effort or the comparison.
class SearchPanel : public QWidget {
    Q_OBJECT

public:
    SearchPanel(PlaybackController& playback, const QList<QAction*>& lenses);

    void setLens(Lens lens);
    void explain(const SearchText::Story& story, const MarkedMasks& masks);
    const TreeLayout& tree() const { return tree_->tree(); }

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    QLabel* heading_;
    QLabel* story_;
    MaskView* masks_;
    Card* key_;
    QLabel* lensName_;
    QStackedLayout* lenses_;
    TreeView* tree_;
    QBoxLayout* cards_;
};

} // namespace lowbit
