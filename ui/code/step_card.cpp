#include "ui/code/step_card.h"

#include "core/wording/board_text.h"
#include "core/wording/replay_text.h"
#include "ui/code/line_words.h"
#include "ui/parts/text_area.h"
#include "ui/theme/fonts.h"

#include <QPainter>

namespace lowbit {

StepCard::StepCard(const PlaybackController& playback, const SearchOptions& options)
    : playback_(&playback), options_(&options), heading_(makeHeading()),
      text_(makeParagraph({}, Tone::Plain)), bits_(new BitView) {
    column()->setSpacing(4);
    column()->setContentsMargins(16, 8, 16, 8);
    // TextArea measures its size in characters of the font's average width. That average is much
    // larger in a Chinese font, but the Chinese sentences need no more space than the English ones.
    // So convert the width of 190 letters "x" into average characters.
    const int characters =
        190 * fontMetrics().horizontalAdvance(u'x') / fontMetrics().averageCharWidth();
    column()->addWidget(new TextArea({heading_, text_}, characters, 2));
    column()->addWidget(bits_);
    connect(playback_, &PlaybackController::frameChanged, this, &StepCard::refresh);
    connect(options_, &SearchOptions::changed, this, &StepCard::refresh);
    refresh();
}

void StepCard::shrinkMasks() {
    bits_->setFont(scaledFont(font(), 0.75));
}

void StepCard::refresh() {
    const std::optional<Frame>& frame = playback_->frame();
    if (!frame)
        return;
    const Moment& moment = frame->primary.moment;
    const bool byLine = playback_->byLine() || playback_->hidesNext();
    const bool isLog = moment.search().loggedSearch() != nullptr;
    SearchText::Story story = isLog ? ReplayText::story(moment)
                              : byLine
                                  ? LineWords::story(moment, playback_->line(), options_->style())
                                  : SearchText::story(moment);
    if (const std::optional<Cell> cell = options_->inspectedCell();
        cell && moment.search().masks().blanks().contains(*cell)) {
        story = {
            tr("The masks of %1").arg(BoardText::name(*cell)),
            frame->board().unitsOf(*cell).size() == 3
                ? tr("The cell's candidates are the bits that are set in all three masks. The next "
                     "step brings the search's own masks back.")
                : tr("The cell's candidates are the bits that are set in all these masks. The next "
                     "step brings the search's own masks back.")};
        bits_->setTable(BitTable::ofCell(moment.search(), *cell));
    } else if (isLog) {
        bits_->setTable(BitTable::ofLog(moment.search()));
    } else {
        bits_->setTable(byLine ? BitTable::ofLine(moment, playback_->line())
                               : BitTable::ofStep(moment));
    }
    heading_->setText(story.heading);
    text_->setText(story.text);
}

Drawing StepCard::drawing() const {
    const Drawing bits = bits_->drawing(bits_->sizeHint());
    const QRect heading(0, 0, bits.size.width(), heading_->fontMetrics().height() + 4);
    const QRect text = text_->fontMetrics().boundingRect(heading.translated(0, heading.height()),
                                                         Qt::TextWordWrap, text_->text());
    return {bits.size + QSize(0, text.bottom() + 8), [=, this](QPainter& painter) {
                painter.setPen(Theme::light().ink);
                painter.setFont(heading_->font());
                painter.drawText(heading, 0, heading_->text());
                painter.setFont(text_->font());
                painter.drawText(QRect(text.topLeft(), bits.size), Qt::TextWordWrap, text_->text());
                painter.translate(0, text.bottom() + 8);
                bits.paint(painter);
            }};
}

} // namespace lowbit
