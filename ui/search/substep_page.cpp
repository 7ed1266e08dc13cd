#include "ui/search/substep_page.h"

#include "core/wording/propagation_text.h"
#include "ui/parts/announcement.h"
#include "ui/parts/text_area.h"
#include "ui/parts/widgets.h"

namespace lowbit {

SubstepPage::SubstepPage(SearchState& state, const Commands* commands)
    : state_(&state), story_(makeParagraph({}, Tone::Plain)),
      position_(makeLabel({}, Tone::Muted)) {
    slider_->setFocusPolicy(Qt::TabFocus);
    slider_->setAccessibleName(tr("Position within the step"));
    position_->setMinimumWidth(digitsWide(*this, 17));
    QHBoxLayout* row = makeRow({slider_, position_});
    for (const CommandId id : {CommandId::NextSubstep, CommandId::PreviousSubstep}) {
        if (commands == nullptr)
            continue;
        QToolButton* button = makeButton(commands->action(id));
        button->setAccessibleName(commands->action(id)->text());
        row->insertWidget(0, button);
    }
    QVBoxLayout* column = makeStack({new TextArea({story_}, 110), queue_, matrix_});
    column->setSpacing(4);
    column->setStretch(1, 1);
    column->addLayout(row);
    setLayout(column);

    connect(slider_, &QSlider::valueChanged, this, [this](int substep) {
        state_->playback().pause();
        state_->options().setSubstep(static_cast<std::size_t>(substep));
    });
    connect(&state.playback(), &PlaybackController::frameChanged, this, &SubstepPage::refresh);
    connect(&state.options(), &SearchOptions::changed, this, &SubstepPage::refresh);
}

void SubstepPage::refresh() {
    const std::optional<Frame>& frame = state_->playback().frame();
    if (!frame || !isVisible())
        return;
    const bool showsQueue = state_->options().view() == SearchView::Queue;
    const std::size_t count = state_->substepCount();
    const std::size_t done = std::min(state_->options().substep(), count);
    queue_->setVisible(showsQueue);
    matrix_->setVisible(!showsQueue);
    if (showsQueue) {
        const Propagation propagation = Propagation::of(frame->primary.moment.search());
        story_->setText(PropagationText::story(propagation, done));
        queue_->setPropagation(propagation, done);
    } else {
        CoverMatrix matrix = CoverMatrix::of(frame->primary.moment, done);
        story_->setText(PropagationText::story(matrix));
        matrix_->setMatrix(std::move(matrix));
    }
    const QSignalBlocker blocker(slider_);
    slider_->setRange(0, static_cast<int>(count));
    slider_->setValue(static_cast<int>(done));
    position_->setText(
        (showsQueue ? tr("Revision %1 of %2") : tr("Column %1 of %2")).arg(done).arg(count));
    if (!state_->playback().playing())
        announce(*this, story_->text());
}

} // namespace lowbit
