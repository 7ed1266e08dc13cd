#include "ui/play/tool_actions.h"

#include "core/game/bookmarks.h"
#include "core/wording/board_text.h"
#include "ui/board/colours.h"
#include "ui/jobs/settings.h"

#include <QSettings>

namespace lowbit {
namespace {

constexpr auto moreKey = "play/moreTools";

/// Makes the action checked for as long as the condition holds.
QAction* checkedWhile(const PlayTools& tools, QAction* action, const std::function<bool()>& holds) {
    action->setCheckable(true);
    action->setChecked(holds());
    QObject::connect(&tools, &PlayTools::changed, action, [=] { action->setChecked(holds()); });
    return action;
}

} // namespace

ToolActions::ToolActions(const Document& document, BoardModel& board, PlayTools& tools, Mode& mode,
                         QWidget* menuOwner)
    : QObject(&mode), tools_(&tools), mode_(&mode) {
    showMore = labelled(mode.command(tr("&More Tools"), Qt::CTRL | Qt::Key_M, [] {}), tr("More"));
    showMore->setCheckable(true);
    showMore->setChecked(QSettings().value(moreKey).toBool());
    connect(showMore, &QAction::triggered, this, [](bool shown) { storeSetting(moreKey, shown); });

    pencil = labelled(penAction(tr("&Pencil Marks"), Qt::Key_P, Pen::CentreMark), tr("Pencil"));
    corner = labelled(penAction(tr("&Corner Marks"), Qt::Key_C, Pen::CornerMark), tr("Corner"));
    link = labelled(penAction(tr("&Join Candidates by a Link"), Qt::Key_J, Pen::Link), tr("Link"));
    automatic = checkedWhile(
        tools,
        labelled(mode.command(tr("A&utomatic Marks"), {},
                              [&tools] { tools.setAutomaticMarks(!tools.hasAutomaticMarks()); }),
                 tr("Auto marks")),
        [&tools] { return tools.hasAutomaticMarks(); });
    switchKind = labelled(mode.command(tr("S&witch Clue and Entry"), Qt::CTRL | Qt::Key_E,
                                       [&tools] { tools.switchKindOfSelection(); }),
                          tr("Clue ↔ Entry"));
    selectAlike = tool(tr("Select the Same &Digit"), Qt::Key_A,
                       [this] { tools_->selectAlike(mode_->cursor(), tools_->litDigit()); });
    startTyping = labelled(mode.command(tr("&Type and Check My Digits"), Qt::CTRL | Qt::Key_T,
                                        [&tools] { tools.startTyping(); }),
                           tr("Check My Digits"));
    makeWhatIf(document, board);

    menus = {makeSubmenu(menuOwner, tr("N&otes"),
                         {pencil, corner, link, makeSeparator(this), automatic}),
             makeSubmenu(menuOwner, tr("Co&lour"), makeColours()),
             makeSubmenu(menuOwner, tr("Hi&ghlight"), makeHighlights()),
             makeSubmenu(menuOwner, tr("What I&f"), whatIf), showMore};
}

void ToolActions::makeRoom(bool needed) {
    if (needed == wasShown_.has_value())
        return;
    const bool shown = showMore->isChecked();
    showMore->setChecked(!needed && (shown || wasShown_ == true));
    wasShown_ = needed ? std::optional(shown) : std::nullopt;
}

QAction* ToolActions::tool(const QString& text, const Keys& letter, std::function<void()> act) {
    QAction* action = makeAction(this, text, letter, std::move(act));
    action->setEnabled(false);
    connect(mode_, &Mode::activeChanged, action, &QAction::setEnabled);
    return action;
}

QAction* ToolActions::penAction(const QString& text, Qt::Key letter, Pen pen) {
    const auto take = [this, pen] {
        tools_->togglePen(pen);
        if (pen != Pen::CentreMark && pen != Pen::Highlight) // So that its button shows it in hand.
            showMore->setChecked(true);
    };
    return checkedWhile(*tools_, tool(text, letter, take),
                        [this, pen] { return tools_->pen() == pen; });
}

QList<QAction*> ToolActions::makeColours() {
    for (const Colour colour : allColours) {
        QAction* action = tool(BoardText::name(colour), {}, [this, colour] {
            tools_->setColour(colour);
            if (tools_->pen() != Pen::CandidateColour)
                tools_->colourSelection();
        });
        action->setIcon(iconOf(colour));
        colours << checkedWhile(*tools_, action,
                                [this, colour] { return tools_->colour() == colour; });
    }
    candidateColour = labelled(penAction(tr("Colour Can&didates"), Qt::Key_D, Pen::CandidateColour),
                               tr("Candidates"));
    const auto takeNext = [this] {
        tools_->setColour(
            allColours.at((static_cast<std::size_t>(tools_->colour()) + 1) % allColours.size()));
    };
    return QList{tool(tr("&Fill the Selected Cells"), Qt::Key_F,
                      [this] { tools_->colourSelection(); }),
                 candidateColour, tool(tr("&Next Colour"), Qt::Key_G, takeNext),
                 makeSeparator(this)} +
           colours;
}

QList<QAction*> ToolActions::makeHighlights() {
    for (const Digit digit : DigitSet::all()) {
        QAction* action = tool(tr("Highlight &%1").arg(digit.value()), {},
                               [this, digit] { tools_->toggleLitDigit(digit); });
        highlights << checkedWhile(*tools_, labelled(action, BoardText::name(digit)),
                                   [this, digit] { return tools_->litDigit() == digit; });
    }
    QAction* pairs = tool(tr("Cells with &Two Candidates"), Qt::Key_T,
                          [this] { tools_->setLightsPairs(!tools_->lightsPairs()); });
    highlights << checkedWhile(*tools_, labelled(pairs, tr("Pairs")),
                               [this] { return tools_->lightsPairs(); });
    return QList{penAction(tr("The &Digit That I Type Next"), Qt::Key_H, Pen::Highlight)} +
           highlights;
}

void ToolActions::makeWhatIf(const Document& document, BoardModel& board) {
    const auto add = [&](const QString& text, const QString& label, Qt::Key letter,
                         void (*make)(Puzzle&)) {
        whatIf << labelled(makeAction(this, text, letter,
                                      [=, this, &document, &board] {
                                          Puzzle game = document.puzzle();
                                          make(game);
                                          board.setGame(game, label);
                                          showMore->setChecked(true);
                                      }),
                           label);
    };
    add(tr("Set a Book&mark"), tr("Bookmark"), Qt::Key_M, setBookmark);
    add(tr("&Return to the Bookmark"), tr("Return"), Qt::Key_R, returnToBookmark);
    add(tr("&Keep This Line"), tr("Keep"), Qt::Key_K, keepSinceBookmark);
    const auto update = [this, &document] {
        const qsizetype count = document.puzzle().bookmarks.size();
        whatIf[0]->setEnabled(mode_->isActive() && count < mostBookmarks);
        whatIf[1]->setEnabled(mode_->isActive() && count > 0);
        whatIf[2]->setEnabled(mode_->isActive() && count > 0);
        whatIf[1]->setIconText(count > 0 ? tr("Return to %1").arg(count) : tr("Return"));
    };
    connect(&document, &Document::puzzleChanged, this, update);
    connect(mode_, &Mode::activeChanged, this, update);
    update();
}

} // namespace lowbit
