#include "ui/search/search_panel.h"

#include "ui/search/board_key.h"
#include "ui/search/compare_view.h"
#include "ui/search/effort_legend.h"

namespace lowbit {

SearchPanel::SearchPanel(PlaybackController& playback, const QList<QAction*>& lenses)
    : heading_(makeHeading()), story_(makeParagraph()), masks_(new MaskView), key_(new Card),
      lensName_(makeHeading()), lenses_(new QStackedLayout), tree_(new TreeView(playback)),
      cards_(new QBoxLayout(QBoxLayout::TopToBottom, this)) {
    // Fixed sizes keep the panel still, and spare the window a new layout at every step.
    heading_->setFixedHeight(heading_->fontMetrics().height());
    heading_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    story_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    auto* why = new Card;
    why->column()->setSpacing(4);
    why->column()->addWidget(heading_);
    why->column()->addWidget(story_);
    why->column()->addWidget(masks_);

    key_->column()->addWidget(makeHeading(tr("On the board")));
    key_->column()->addWidget(new BoardKey, 1);
    key_->hide();

    auto* whole = new Card;
    whole->column()->addLayout(makeRow({lensName_, nullptr, makeSegments(lenses)}));
    whole->column()->addLayout(lenses_, 1);
    lenses_->addWidget(tree_);
    lenses_->addWidget(new EffortLegend(playback));
    lenses_->addWidget(new CompareView(playback));

    auto* step = new QWidget;
    step->setLayout(makeStack({why, key_}));
    cards_->setContentsMargins(0, 0, 0, 0);
    cards_->setSpacing(10);
    cards_->addWidget(step);
    cards_->addWidget(whole, 1);
    setMinimumWidth(digitsWide(*this, 49)); // That of one column, or two could never narrow again.
    setLens(Lens::Tree);
}

void SearchPanel::setLens(Lens lens) {
    const std::array names{tr("Search tree"), tr("Effort"), tr("Side by side")};
    lensName_->setText(names.at(static_cast<std::size_t>(lens)));
    lenses_->setCurrentIndex(static_cast<int>(lens));
}

void SearchPanel::explain(const SearchText::Story& story, const MarkedMasks& masks) {
    heading_->setText(story.heading);
    story_->setText(story.text);
    masks_->present(masks);
}

/// In a wide panel the lens gets the whole height, and the key fills the gap under the masks.
void SearchPanel::resizeEvent(QResizeEvent* /*event*/) {
    const bool wide = width() >= digitsWide(*this, 88);
    cards_->setDirection(wide ? QBoxLayout::LeftToRight : QBoxLayout::TopToBottom);
    key_->parentWidget()->setMinimumWidth(wide ? std::min(width() / 2, digitsWide(*this, 48)) : 0);
    lensName_->setVisible(!wide || width() >= digitsWide(*this, 98)); // The tabs say it too.
    key_->setVisible(wide);
    const int storyLines = wide || width() < digitsWide(*this, 62) ? 4 : 3;
    story_->setFixedHeight(storyLines * fontMetrics().lineSpacing() + 2);
}

} // namespace lowbit
