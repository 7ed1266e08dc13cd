#include "ui/search/breakpoint_menu.h"

#include "ui/code/line_words.h"
#include "ui/parts/actions.h"
#include "ui/parts/dialogs.h"

#include <QSpinBox>

namespace lowbit {

BreakpointMenu::BreakpointMenu(PlaybackController& playback, std::function<Cell()> cursor,
                               QWidget* window)
    : QMenu(tr("Brea&kpoints"), window), playback_(&playback), cursor_(std::move(cursor)),
      cell_(changing(tr("At the Cursor's &Cell"),
                     [this](Breakpoints& all) { all.cells ^= CellSet{cursor_()}; })),
      depth_(makeToggle(this, {}, {}, [this](bool) { askForDepth(); })),
      deadEnds_(
          changing(tr("At Dead &Ends"), [](Breakpoints& all) { all.deadEnds = !all.deadEnds; })) {
    cell_->setShortcut(Qt::Key_B);
    QMenu* lines = addMenu(tr("At a &Line"));
    for (std::size_t index = 1; index < phaseKeywords.size(); ++index) {
        const auto phase = static_cast<Phase>(index);
        lines_.emplace_back(phase, changing(LineWords::name(phase),
                                            [phase](Breakpoints& all) { all.toggleLine(phase); }));
        lines->addAction(lines_.back().second);
    }
    addActions(
        {cell_, depth_, deadEnds_, makeSeparator(this),
         makeAction(this, tr("&Remove All"), {}, [this] { playback_->setBreakpoints({}); })});
    connect(playback_, &PlaybackController::breakpointsChanged, this, &BreakpointMenu::refresh);
    connect(this, &QMenu::aboutToShow, this, &BreakpointMenu::refresh);
    refresh();
}

QAction* BreakpointMenu::changing(const QString& text,
                                  const std::function<void(Breakpoints&)>& change) {
    return makeToggle(this, text, {}, [this, change](bool) {
        Breakpoints breakpoints = playback_->breakpoints();
        change(breakpoints);
        playback_->setBreakpoints(breakpoints);
    });
}

void BreakpointMenu::askForDepth() {
    const auto set = [this](std::optional<std::size_t> depth) {
        Breakpoints breakpoints = playback_->breakpoints();
        breakpoints.depth = depth;
        playback_->setBreakpoints(breakpoints);
    };
    const bool hadOne = playback_->breakpoints().depth.has_value();
    set(std::nullopt);
    if (hadOne)
        return;
    auto* dialog = new FormDialog(parentWidget(), tr("Breakpoint"));
    auto* depth = dialog->add<QSpinBox>(tr("Stop on reaching &depth:"));
    depth->setRange(1, cellCount);
    depth->setValue(10);
    openDialog(dialog, [=] { set(static_cast<std::size_t>(depth->value())); });
}

void BreakpointMenu::refresh() {
    const Breakpoints& all = playback_->breakpoints();
    cell_->setChecked(all.cells.contains(cursor_()));
    depth_->setChecked(all.depth.has_value());
    depth_->setText(all.depth ? tr("At &Depth %1").arg(*all.depth) : tr("At a &Depth…"));
    deadEnds_->setChecked(all.deadEnds);
    for (const auto& [phase, action] : lines_)
        action->setChecked(all.hasLine(phase));
    const int count = static_cast<int>(all.lines.count()) + all.cells.size() + (all.depth ? 1 : 0) +
                      (all.deadEnds ? 1 : 0);
    menuAction()->setIconText(count == 0 ? tr("Breakpoints") : tr("Breakpoints (%1)").arg(count));
}

} // namespace lowbit
