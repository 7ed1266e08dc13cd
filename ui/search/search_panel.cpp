#include "ui/search/search_panel.h"

#include "ui/search/compare_view.h"
#include "ui/search/effort_legend.h"
#include "ui/wording/search_text.h"

namespace lowbit {

SearchPanel::SearchPanel(Player& player, const QList<QAction*>& lenses)
    : why_(new Card), heading_(makeHeading()), story_(makeParagraph()), masks_(new MaskView),
      lensName_(makeHeading()), lenses_(new QStackedLayout), tree_(new TreeView(player)) {
    // Fixed sizes keep the panel still, and spare the window a new layout at every step.
    heading_->setFixedHeight(heading_->fontMetrics().height());
    heading_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    story_->setFixedHeight(3 * fontMetrics().lineSpacing() + 2);
    story_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    why_->column()->setSpacing(4);
    why_->column()->addWidget(heading_);
    why_->column()->addWidget(story_);
    why_->column()->addWidget(masks_);

    auto* whole = new Card;
    whole->column()->addLayout(makeRow({lensName_, nullptr, makeSegments(lenses)}));
    whole->column()->addLayout(lenses_, 1);
    lenses_->addWidget(tree_);
    lenses_->addWidget(new EffortLegend(player));
    lenses_->addWidget(new CompareView(player));

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 0, 0, 0);
    column->setSpacing(10);
    column->addWidget(why_);
    column->addWidget(whole, 1);
    setLens(Lens::Tree);
}

void SearchPanel::setLens(Lens lens) {
    const std::array names{tr("Search tree"), tr("Effort"), tr("Side by side")};
    lensName_->setText(names.at(static_cast<std::size_t>(lens)));
    lenses_->setCurrentIndex(static_cast<int>(lens));
    masks_->setVisible(lens != Lens::Compare); // Two boards need the room.
}

void SearchPanel::explain(const Search& search, const Reason& reason, std::optional<Cell> asked) {
    const SearchText::Story story = SearchText::story(search, reason);
    heading_->setText(story.heading);
    story_->setText(story.text);

    const Grid& grid = search.grid();
    if (asked && !grid[*asked]) {
        masks_->present(masksOf(grid, *asked));
    } else if (reason.deadEnd || !reason.step) {
        masks_->present(masksOf(grid, search.pending().cell));
    } else {
        const DigitSet digit{reason.step->digit};
        const DigitSet chosen = reason.step->kind == Step::Kind::Place ? digit : DigitSet{};
        masks_->present(masksOf(grid, reason.step->cell), chosen, (reason.failed | digit) - chosen);
    }
}

} // namespace lowbit
