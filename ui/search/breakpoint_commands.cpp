#include "ui/search/breakpoint_commands.h"

#include "ui/code/line_words.h"

#include <QSpinBox>

namespace lowbit {

BreakpointCommands::BreakpointCommands(SearchState& state, const BoardCursor& cursor,
                                       Commands& commands, QWidget* window, QObject* parent)
    : QObject(parent), state_(&state), playback_(&state.playback()), stepper_(&state.stepper()),
      cursor_(&cursor), commands_(&commands), window_(window) {
    // A Phase names one line of solve(). Phase 0 is the function's first line, which runs nothing.
    // It cannot have a breakpoint, so the loop starts at 1.
    for (std::size_t index = 1; index < phaseKeywords.size(); ++index) {
        const auto phase = static_cast<Phase>(index);
        QAction* action =
            commands.add(CommandId::BreakAtLines, LineWords::name(phase), [this, phase] {
                change([phase](Breakpoints& all) { all.toggleLine(phase); });
            });
        checkedWhile(action, playback_, &PlaybackController::breakpointsChanged,
                     [this, phase] { return playback_->breakpoints().hasLine(phase); });
    }
    commands.onToggle(CommandId::BreakAtCell, [this](bool) {
        change([this](Breakpoints& all) { all.cells ^= CellSet{cursor_->cell()}; });
    });
    commands.onToggle(CommandId::BreakAtDepth, [this](bool) { toggleDepth(); });
    commands.onToggle(CommandId::BreakAtDeadEnds,
                      [this](bool on) { change([on](Breakpoints& all) { all.deadEnds = on; }); });
    commands.on(CommandId::RemoveBreakpoints, [this] {
        playback_->setBreakpoints({});
        stepper_->removeBreakpoints();
    });

    connect(playback_, &PlaybackController::breakpointsChanged, this,
            &BreakpointCommands::updateCommands);
    connect(stepper_, &SourceStepper::breakpointsChanged, this,
            &BreakpointCommands::updateCommands);
    connect(cursor_, &BoardCursor::moved, this, &BreakpointCommands::updateCommands);
    updateCommands();
}

void BreakpointCommands::change(const std::function<void(Breakpoints&)>& edit) {
    Breakpoints breakpoints = playback_->breakpoints();
    edit(breakpoints);
    playback_->setBreakpoints(breakpoints);
}

void BreakpointCommands::toggleDepth() {
    if (playback_->breakpoints().depth) {
        change([](Breakpoints& all) { all.depth.reset(); });
        return;
    }
    // Qt has already put a check mark on the menu item. Remove the mark, because the person may
    // still cancel the dialog.
    updateCommands();
    auto* dialog = new FormDialog(window_, tr("Breakpoint"));
    auto* depth = dialog->add<QSpinBox>(tr("Stop on reaching &depth:"));
    depth->setRange(1, static_cast<int>(state_->puzzle().board().cellCount()));
    depth->setValue(10);
    openDialog(dialog, [this, depth] {
        change([depth](Breakpoints& all) { all.depth = static_cast<std::size_t>(depth->value()); });
    });
}

void BreakpointCommands::updateCommands() {
    const Breakpoints& all = playback_->breakpoints();
    commands_->action(CommandId::BreakAtCell)->setChecked(all.cells.contains(cursor_->cell()));
    commands_->action(CommandId::BreakAtDeadEnds)->setChecked(all.deadEnds);
    QAction* depth = commands_->action(CommandId::BreakAtDepth);
    depth->setChecked(all.depth.has_value());
    depth->setText(all.depth ? tr("At &Depth %1").arg(*all.depth) : tr("At a &Depth…"));
    const int count = static_cast<int>(all.lines.count() + stepper_->breakpoints().size()) +
                      all.cells.size() + (all.depth ? 1 : 0) + (all.deadEnds ? 1 : 0);
    labelled(commands_->action(CommandId::BreakpointMenu),
             count == 0 ? tr("Breakpoints") : tr("Breakpoints (%1)").arg(count));
}

} // namespace lowbit
