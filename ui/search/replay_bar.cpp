#include "ui/search/replay_bar.h"

#include "core/wording/recording_text.h"
#include "core/wording/replay_text.h"
#include "ui/parts/announcement.h"
#include "ui/parts/text_area.h"
#include "ui/theme/fonts.h"

namespace lowbit {

ReplayBar::ReplayBar(SearchState& state, const QList<QAction*>& actions)
    : state_(&state), presents_(actions.isEmpty()),
      text_(new FittedTextArea({finding_, remark_}, 6)) {
    setProperty("role", "banner");
    heading_->setFont(scaledFont(font(), 1, QFont::DemiBold));
    heading_->setWordWrap(true);
    QHBoxLayout* top = makeRow({heading_, name_});
    top->setStretch(0, 1);
    for (QAction* action : actions)
        top->addWidget(makeButton(action, ButtonRole::Link));
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(14, 6, 8, 6);
    column->setSpacing(3);
    column->addLayout(top);
    column->addWidget(text_);

    connect(&state.options(), &SearchOptions::strategyChanged, this, &ReplayBar::refresh);
    hide();
    // The first refresh waits until the bar has a parent. Without a parent, the bar would open as a
    // separate window.
    QMetaObject::invokeMethod(this, &ReplayBar::refresh, Qt::QueuedConnection);
}

/// A narrow bar hides the file's name, to leave room for the heading.
void ReplayBar::resizeEvent(QResizeEvent* /*event*/) {
    name_->setVisible(width() >= digitsWide(*this, 85));
}

void ReplayBar::refresh() {
    const std::optional<Replay>& replay = state_->replay();
    setVisible(replay && state_->options().showsLog());
    if (!replay || isHidden())
        return;
    const RecordedRun* run = state_->stepper().run();
    if (run != nullptr)
        describeRun(*run);
    else
        describeLog(*replay);
    name_->setText(
        fontMetrics().elidedText(run != nullptr ? run->recording.source.name : replay->name,
                                 Qt::ElideMiddle, digitsWide(*this, 18)));
    text_->setHidden(presents_ && run == nullptr);
    remark_->setHidden(remark_->text().isEmpty());
    announceAgain(*this, heading_->text() + ". " + finding_->accessibleName());
}

void ReplayBar::describeLog(const Replay& replay) {
    const Finding& finding = replay.finding;
    const bool isRight = finding.kind == Finding::Kind::Solved && !finding.undoesSolution;
    heading_->setText(ReplayText::heading(finding));
    setTone(heading_, isRight ? Tone::Success : Tone::Danger);
    setTextWithCode(*finding_, ReplayText::explanation(finding));
    const std::optional<SolverSteps>& steps = state_->solverSteps();
    remark_->setText(
        (ReplayText::strategyMatch(replay) + ' ' + (steps ? steps->remark : QString())).trimmed());
}

void ReplayBar::describeRun(const RecordedRun& run) {
    const bool isFinished = run.recording.end == Recording::End::Finished;
    heading_->setText(run.blame ? RecordingText::heading(*run.blame)
                                : RecordingText::heading(run.recording));
    setTone(heading_, run.hasMistake() ? Tone::Danger : isFinished ? Tone::Success : Tone::Warning);
    setTextWithCode(*finding_, run.blame ? RecordingText::explanation(*run.blame)
                                         : RecordingText::effort(run.recording));
    remark_->clear();
}

} // namespace lowbit
