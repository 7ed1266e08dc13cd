#include "ui/search/overview_panel.h"

#include "core/wording/replay_text.h"
#include "ui/parts/announcement.h"
#include "ui/search/board_legend.h"
#include "ui/theme/fonts.h"

namespace lowbit {

OverviewPanel::OverviewPanel(const PlaybackController& playback)
    : playback_(&playback), heading_(makeLabel()), sentence_(makeParagraph({}, Tone::Plain)),
      keyHeading_(makeLabel(tr("On the board"))), legend_(new BoardLegend(playback)) {
    heading_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    sentence_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    stepCard_->column()->setContentsMargins(20, 14, 20, 10);
    stepCard_->column()->addWidget(heading_);
    stepCard_->column()->addWidget(sentence_, 1);

    auto* key = new Card;
    key->column()->setContentsMargins(20, 12, 20, 12);
    key->column()->addWidget(keyHeading_);
    key->column()->addWidget(legend_, 1);
    key->column()->addWidget(makeLabel(tr("r8c7 means row 8, column 7."), Tone::Muted));

    // The cards share the height in a fixed ratio, so that a longer sentence moves nothing.
    QVBoxLayout* column = makeStack({stepCard_, key});
    column->setStretch(0, 3);
    column->setStretch(1, 8);
    setLayout(column);
    connect(playback_, &PlaybackController::frameChanged, this, &OverviewPanel::refresh);
    connect(playback_, &PlaybackController::playingChanged, this, &OverviewPanel::refresh);
}

/// Makes the text larger in a large window, so that it stays in proportion to the board.
void OverviewPanel::resizeEvent(QResizeEvent* /*event*/) {
    const qreal em = fontInfo().pixelSize();
    const qreal scale = std::clamp(std::min(width() / (50 * em), height() / (40 * em)), 1.0, 1.6);
    heading_->setFont(scaledFont(font(), 1.6 * scale, QFont::DemiBold));
    sentence_->setFont(scaledFont(font(), 1.25 * scale));
    const qreal keyScale = (1 + scale) / 2;
    keyHeading_->setFont(scaledFont(font(), 1.2 * keyScale, QFont::DemiBold));
    legend_->setFont(scaledFont(font(), keyScale));
}

void OverviewPanel::showEvent(QShowEvent* /*event*/) {
    refresh();
}

void OverviewPanel::refresh() {
    const std::optional<Frame>& frame = playback_->frame();
    if (!frame || !isVisible())
        return;
    const Moment& moment = frame->primary.moment;
    const SearchText::Story story = moment.search().loggedSearch() != nullptr
                                        ? ReplayText::story(moment)
                                        : SearchText::shortStory(moment);
    heading_->setText(story.heading);
    sentence_->setText(story.text);
    // Announce the step only while paused. During playing, the steps change faster than a screen
    // reader can speak.
    if (!playback_->playing() && playback_->isUpToDate())
        announce(*stepCard_, story.heading + ". " + story.text);
}

} // namespace lowbit
