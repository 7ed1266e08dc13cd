#include "ui/window/status_line.h"

#include "core/wording/board_text.h"
#include "core/wording/logic_text.h"
#include "ui/jobs/settings.h"
#include "ui/theme/fonts.h"
#include "ui/verdict/verdict_card.h"

#include <QSettings>

namespace lowbit {
namespace {

constexpr auto techniqueKey = "view/nameHardestTechnique";

} // namespace

StatusLine::StatusLine(const Document& document, const Diagnoser& diagnoser, const Saver& saver,
                       Commands& commands)
    : document_(&document), diagnoser_(&diagnoser), saver_(&saver), verdict_(makeLabel()),
      facts_(makeLabel({}, Tone::Muted)), file_(makeLabel({}, Tone::Muted)),
      technique_(commands.onToggle(CommandId::NameHardestTechnique, [this](bool isOn) {
          storeSetting(techniqueKey, isOn);
          refresh();
      })) {
    technique_->setChecked(QSettings().value(techniqueKey).toBool());
    setSizeGripEnabled(false);
    setContentsMargins(14, 0, 14, 2);
    setFixedHeight(2 * fontMetrics().lineSpacing() + 10); // MessageStrip needs this height.
    verdict_->setObjectName("verdict");
    verdict_->setFont(scaledFont(font(), 1, QFont::DemiBold));
    verdict_->setContentsMargins(0, 0, 12, 0);
    facts_->setMinimumWidth(1); // A long text must not make the window wider.
    file_->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    file_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    addPermanentWidget(verdict_);
    addPermanentWidget(facts_);
    addPermanentWidget(file_, 1);
    connect(document_, &Document::statusChanged, this, &StatusLine::refresh);
    connect(&commands, &Commands::modeChanged, this, [this](ModeId mode) {
        isInCourse_ = mode == ModeId::Course;
        refresh();
    });
    connect(saver_, &Saver::workingChanged, this, &StatusLine::refresh);
    connect(diagnoser_, &Diagnoser::changed, this, &StatusLine::refresh);
    refresh();
}

void StatusLine::setOtherPuzzleShown(bool isShown) {
    if (std::exchange(isOtherPuzzleShown_, isShown) != isShown)
        refresh();
}

void StatusLine::refresh() {
    const int clues = document_->clues().filled().size();
    const Board& board = document_->clues().board();
    const Diagnoser::Findings& findings = diagnoser_->findings();
    if (findings.verdict)
        showVerdict(*verdict_, *findings.verdict, board);
    const bool isSukaku = document_->position().isSukaku();
    verdict_->setVisible((clues > 0 || isSukaku) && !diagnoser_->isWaitingForClues() &&
                         !isOtherPuzzleShown_ &&
                         (findings.verdict || diagnoser_->state() == Diagnoser::State::Usual));
    QStringList facts{clues == 1 ? tr("1 clue") : tr("%1 clues").arg(clues)};
    if (isSukaku)
        facts.prepend(tr("Sukaku"));
    if (!board.isClassic())
        facts.prepend(BoardText::name(board));
    if (const std::optional<Grade>& grade = findings.grade)
        facts << (technique_->isChecked() ? LogicText::describe(*grade)
                                          : LogicText::brief(grade->rating));
    else if (findings.isNesting)
        facts << tr("Extreme, still being rated…");
    if (isOtherPuzzleShown_)
        facts = QStringList{!isInCourse_
                                ? (clues > 0 ? tr("A test puzzle. Your own puzzle is unchanged.")
                                             : tr("A test puzzle"))
                            : clues > 0 ? tr("Your own puzzle is unchanged. Esc returns to it.")
                                        : tr("Esc leaves the course.")};
    facts_->setText(facts.join(" · "));
    const QString name =
        document_->isModified() ? tr("%1 (unsaved)").arg(document_->name()) : document_->name();
    file_->setText(saver_->isWorking() ? tr("Saving…") : name);
}

} // namespace lowbit
