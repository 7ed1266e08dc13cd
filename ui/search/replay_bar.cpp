#include "ui/search/replay_bar.h"

#include "core/wording/replay_text.h"
#include "ui/parts/announcement.h"
#include "ui/parts/text_area.h"
#include "ui/parts/widgets.h"
#include "ui/theme/fonts.h"

namespace lowbit {

ReplayBar::ReplayBar(SearchState& state, const QList<QAction*>& actions) {
    setProperty("role", "banner");
    QLabel* heading = makeLabel();
    heading->setFont(scaledFont(font(), 1, QFont::DemiBold));
    heading->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    QLabel* finding = makeLabel();
    QLabel* strategyMatch = makeLabel({}, Tone::Muted);
    QLabel* name = makeLabel({}, Tone::Muted);
    QHBoxLayout* top = makeRow({heading, name});
    top->setStretch(0, 1);
    for (QAction* action : actions)
        top->addWidget(makeButton(action, ButtonRole::Link));
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(14, 6, 8, 4);
    column->setSpacing(3);
    column->addLayout(top);
    auto* text = new TextArea({finding, strategyMatch}, 340, 2);
    column->addWidget(text);
    text->setHidden(actions.isEmpty());

    const auto refresh = [=, this, &state] {
        const std::optional<Replay>& replay = state.replay();
        setVisible(replay && state.options().showsLog());
        if (!replay || isHidden())
            return;
        heading->setText(ReplayText::heading(replay->finding));
        setTone(heading,
                replay->finding.kind == Finding::Kind::Solved && !replay->finding.undoesSolution
                    ? Tone::Success
                    : Tone::Danger);
        name->setText(
            fontMetrics().elidedText(replay->name, Qt::ElideMiddle, digitsWide(*this, 18)));
        finding->setText(ReplayText::explanation(replay->finding));
        strategyMatch->setText(ReplayText::strategyMatch(*replay));

        announceAgain(*this, heading->text() + ". " + finding->text());
    };
    connect(&state.options(), &SearchOptions::strategyChanged, this, refresh);
    hide();
    // The first refresh waits until the bar has a parent. Without a parent, the bar would open as a
    // separate window.
    QMetaObject::invokeMethod(this, refresh, Qt::QueuedConnection);
}

} // namespace lowbit
