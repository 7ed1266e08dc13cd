#include "ui/window/status_line.h"

#include "ui/theme/fonts.h"
#include "ui/wording/logic_text.h"

namespace lowbit {

StatusLine::StatusLine(Workbench& bench)
    : bench_(&bench), verdict_(makeLabel()), facts_(makeLabel({}, Tone::Muted)),
      file_(makeLabel({}, Tone::Muted)) {
    setSizeGripEnabled(false);
    setContentsMargins(14, 0, 14, 2);
    verdict_->setObjectName("verdict");
    verdict_->setFont(scaledFont(font(), 1, QFont::DemiBold));
    verdict_->setContentsMargins(0, 0, 12, 0);
    file_->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    file_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    addPermanentWidget(verdict_);
    addPermanentWidget(facts_);
    addPermanentWidget(file_, 1);
    connect(&bench.document, &Document::statusChanged, this, &StatusLine::refresh);
    connect(&bench.diagnoser, &Diagnoser::changed, this, &StatusLine::refresh);
    refresh();
}

void StatusLine::refresh() {
    const Document& document = bench_->document;
    const int clues = document.clues().filled().size();
    const Diagnoser::Findings& findings = bench_->diagnoser.findings();
    if (findings.verdict)
        showVerdict(*verdict_, *findings.verdict);
    verdict_->setVisible(clues > 0);
    QStringList facts{clues == 1 ? tr("1 clue") : tr("%1 clues").arg(clues)};
    if (findings.graded)
        facts << (findings.grade ? LogicText::describe(*findings.grade)
                                 : tr("Unrated: beyond Lowbit's logic"));
    facts_->setText(facts.join(" · "));
    file_->setText(document.isModified() ? tr("%1 (unsaved)").arg(document.name())
                                         : document.name());
}

} // namespace lowbit
