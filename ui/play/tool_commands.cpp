#include "ui/play/tool_commands.h"

#include "core/game/bookmarks.h"
#include "core/wording/board_text.h"
#include "ui/board/colours.h"
#include "ui/jobs/settings.h"

#include <QSettings>

namespace lowbit {
namespace {

constexpr auto moreKey = "play/moreTools";

} // namespace

ToolCommands::ToolCommands(const Document& document, PlayTools& tools, Commands& commands,
                           QObject* parent)
    : QObject(parent), tools_(&tools), commands_(&commands),
      moreTools_(commands.onToggle(CommandId::MoreTools,
                                   [](bool shown) { storeSetting(moreKey, shown); })) {
    labelled(moreTools_, tr("More Tools"))->setChecked(QSettings().value(moreKey).toBool());
    labelled(
        commands.on(CommandId::SwitchClueAndEntry, [this] { tools_->switchKindOfSelection(); }),
        tr("Clue ↔ Entry"));
    labelled(commands.on(CommandId::TypeAndCheck, [this] { tools_->startTyping(); }),
             tr("Check My Digits"));
    commands.on(CommandId::SelectSameDigit, [this] { tools_->selectLikeCursor(); });
    registerNotes();
    registerColours();
    registerHighlights();
    registerBookmarks(document);
}

void ToolCommands::makeRoom(bool needed) {
    if (needed == wasShown_.has_value())
        return;
    const bool shown = moreTools_->isChecked();
    moreTools_->setChecked(!needed && (shown || wasShown_ == true));
    wasShown_ = needed ? std::optional(shown) : std::nullopt;
}

/// Shows the extra tools (see ToolsCard). If the list of steps is open, it uses their space, so the
/// tools appear only when that list closes.
void ToolCommands::showTools() {
    if (wasShown_)
        wasShown_ = true;
    else
        moreTools_->setChecked(true);
}

QAction* ToolCommands::registerPen(CommandId id, Pen pen) {
    const auto toggle = [this, pen] {
        tools_->togglePen(pen);
        // A pen says what typing a digit does (see play_tools.h). The buttons of most pens are
        // among the extra tools. Show those tools, so that the player can see which pen is on.
        if (pen != Pen::CentreMark && pen != Pen::Highlight)
            showTools();
    };
    return followTools(commands_->on(id, toggle), [this, pen] { return tools_->pen() == pen; });
}

void ToolCommands::registerNotes() {
    labelled(registerPen(CommandId::PencilMarks, Pen::CentreMark), tr("Pencil"));
    labelled(registerPen(CommandId::CornerMarks, Pen::CornerMark), tr("Corner"));
    labelled(registerPen(CommandId::LinkCandidates, Pen::Link), tr("Link"));
    QAction* automatic = commands_->onToggle(CommandId::AutomaticMarks,
                                             [this](bool on) { tools_->setAutomaticMarks(on); });
    followTools(labelled(automatic, tr("Auto marks")),
                [this] { return tools_->hasAutomaticMarks(); });
}

void ToolCommands::registerColours() {
    labelled(commands_->on(CommandId::FillCells, [this] { tools_->colourSelection(); }),
             tr("Fill"));
    labelled(registerPen(CommandId::ColourCandidates, Pen::CandidateColour), tr("Candidates"));
    commands_->on(CommandId::NextColour, [this] {
        const auto next = static_cast<std::size_t>(tools_->colour()) + 1;
        tools_->setColour(allColours.at(next % allColours.size()));
    });
    for (const Colour colour : allColours) {
        QAction* action = commands_->add(CommandId::Colours, BoardText::name(colour),
                                         [this, colour] { tools_->pickColour(colour); });
        action->setIcon(iconOf(colour));
        followTools(action,
                    [this, colour] { return tools_->isColouring() && tools_->colour() == colour; });
    }
}

void ToolCommands::registerHighlights() {
    registerPen(CommandId::HighlightNextDigit, Pen::Highlight);
    // A large board has no room for a button for each digit. It has only the pen above.
    for (const Digit digit : classic::allDigits) {
        QAction* action =
            commands_->add(CommandId::HighlightDigits, tr("Highlight &%1").arg(digit.value()),
                           [this, digit] { tools_->toggleHighlight(digit); });
        followTools(labelled(action, QString::number(digit.value())), [this, action, digit] {
            action->setVisible(tools_->board().size() <= 9 &&
                               tools_->board().digits().contains(digit));
            return tools_->highlightedDigit() == digit;
        });
    }
    QAction* pairs = commands_->onToggle(CommandId::HighlightPairs,
                                         [this](bool on) { tools_->setHighlightsPairs(on); });
    followTools(labelled(pairs, tr("Pairs")), [this] { return tools_->highlightsPairs(); });
}

void ToolCommands::registerBookmarks(const Document& document) {
    const auto add = [this](CommandId id, const QString& label, void (*change)(Puzzle&)) {
        labelled(commands_->on(id,
                               [=, this] {
                                   tools_->makeMove(label, change);
                                   showTools();
                               }),
                 label);
    };
    add(CommandId::SetBookmark, tr("Bookmark"), setBookmark);
    add(CommandId::ReturnToBookmark, tr("Return"), returnToBookmark);
    add(CommandId::KeepSinceBookmark, tr("Keep"), keepSinceBookmark);
    const auto update = [this, &document] {
        const qsizetype count = document.puzzle().bookmarks.size();
        commands_->setEnabled(CommandId::SetBookmark, count < mostBookmarks);
        commands_->setEnabled(CommandId::ReturnToBookmark, count > 0);
        commands_->setEnabled(CommandId::KeepSinceBookmark, count > 0);
        labelled(commands_->action(CommandId::ReturnToBookmark),
                 count > 0 ? tr("Return to %1").arg(count) : tr("Return"));
    };
    connect(&document, &Document::puzzleChanged, this, update);
    update();
}

} // namespace lowbit
