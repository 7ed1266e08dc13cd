#include "ui/verdict/verdict_card.h"

#include "core/wording/diagnosis_text.h"
#include "ui/parts/text_area.h"

#include <QProgressBar>

#include <algorithm>

namespace lowbit {

void showVerdict(QLabel& label, Verdict verdict, const Board& board) {
    constexpr std::array signs{"✓ ", "", "✗ ", "✗ "};
    constexpr std::array tones{Tone::Success, Tone::Warning, Tone::Danger, Tone::Danger};
    label.setText(signs.at(static_cast<std::size_t>(verdict)) +
                  (board.regionFaults().empty() ? DiagnosisText::name(verdict)
                                                : VerdictCard::tr("Unfinished regions")));
    setTone(&label, tones.at(static_cast<std::size_t>(verdict)));
}

VerdictCard::VerdictCard(const Document& document, const Diagnoser& diagnoser,
                         const Solutions& solutions)
    : document_(&document), diagnoser_(&diagnoser), words_(document, diagnoser, solutions),
      heading_(makeHeading()), detail_(makeParagraph()), question_(makeParagraph({}, Tone::Plain)),
      offers_(new OfferList(tr("Repairs"))) {
    offers_->setProperty("boxed", true);

    question_->setAlignment(Qt::AlignLeft | Qt::AlignBottom);
    column()->addWidget(heading_);
    column()->addWidget(detailArea_ = new TextArea({detail_}, 170, 1));
    column()->addWidget(progress_);
    progress_->hide();
    column()->addWidget(question_);
    column()->addWidget(offers_, 1);

    connect(diagnoser_, &Diagnoser::changed, this, &VerdictCard::refresh);
    connect(&solutions, &Solutions::changed, this, &VerdictCard::refresh);
    connect(offers_, &OfferList::previewed, this, [this](std::optional<std::size_t> offer) {
        emit previewed(offer && *offer < proposals_.size() ? std::optional(proposals_[*offer].clues)
                                                           : std::nullopt);
    });
    connect(offers_, &OfferList::taken, this, [this](std::size_t offer) {
        if (offer < proposals_.size())
            emit accepted(Grid(proposals_[offer].clues));
    });
}

void VerdictCard::addButtons(std::optional<Verdict> verdict, const QList<QAction*>& actions) {
    QHBoxLayout* buttons = makeRow({});
    for (QAction* action : actions)
        buttons->addWidget(makeButton(action));
    buttons->addStretch();
    auto* row = new QWidget;
    row->setLayout(buttons);
    row->hide();
    column()->insertWidget(column()->indexOf(question_), row);
    rows_.emplace_back(verdict, row);
}

void VerdictCard::addProgress(QAction* stop) {
    auto* bar = new QProgressBar;
    bar->setRange(0, 0);
    bar->setTextVisible(false);
    bar->setAccessibleName(tr("Checking the clues"));
    progress_->setLayout(makeRow({bar, makeButton(stop)}));
}

/// Shows that the diagnosis is taking long, or was stopped.
void VerdictCard::showUnfinished() {
    const bool isStopped = diagnoser_->state() == Diagnoser::State::Stopped;
    const std::optional<Verdict> verdict = diagnoser_->findings().verdict;
    if (!verdict) {
        heading_->setText(isStopped ? tr("Not checked") : tr("Checking…"));
        setTone(heading_, Tone::Plain);
    }
    detail_->setText(isStopped  ? tr("You stopped the check.")
                     : !verdict ? tr("Lowbit is finding out how many solutions the clues have.")
                     : verdict == Verdict::Unique
                         ? tr("Lowbit is looking for clues that could be left out.")
                         : tr("Lowbit is looking for a mistyped or missing clue."));
    progress_->setVisible(!isStopped);
    showButtonsFor(isStopped ? std::nullopt : std::optional(verdict.value_or(Verdict::None)));
    showProposals({});
}

void VerdictCard::refresh() {
    proposals_.clear();
    progress_->hide();
    // Faulty regions have no repairs, but their list may be long.
    const bool listsRegions = !document_->clues().board().regionFaults().empty();
    offers_->setVisible(!listsRegions);
    column()->setStretchFactor(detailArea_, listsRegions ? 1 : 0);
    // If the new verdict is slow, the last verdict no longer justifies "Keep typing".
    if (diagnoser_->isWaitingForClues() &&
        (diagnoser_->findings().verdict || diagnoser_->state() == Diagnoser::State::Usual)) {
        heading_->setText(tr("Keep typing"));
        setTone(heading_, Tone::Plain);
        detail_->setText(tr("Lowbit tells you as soon as the clues have exactly one solution, or "
                            "none. If you have typed every clue, check them now."));
        showButtonsFor(std::nullopt);
        showProposals({});
        return;
    }
    const Diagnoser::Findings& findings = diagnoser_->findings();
    // Until the new verdict arrives, a few milliseconds later, the old text stays. Clearing it
    // would make the card flicker.
    if (findings.verdict)
        showVerdict(*heading_, *findings.verdict, document_->clues().board());
    if (diagnoser_->state() != Diagnoser::State::Usual)
        showUnfinished();
    if (!findings.verdict || !findings.diagnosis)
        return;
    if (findings.verdict == Verdict::Multiple && document_->givesNothing()) {
        // Only an empty jigsaw shows this card, to report on its regions.
        heading_->setText(tr("Each region has the right size"));
        setTone(heading_, Tone::Plain);
        detail_->setText(words_.detail(*findings.verdict));
        showButtonsFor(Verdict::Conflict);
        showProposals({});
        return;
    }
    proposals_ = proposalsFor(document_->clues(), *findings.diagnosis, findings.otherRules);
    detail_->setText(words_.detail(*findings.verdict));
    showButtonsFor(findings.verdict);
    showProposals(
        findings.otherRules
            ? tr("Does the puzzle have another rule? Point to preview, and click to apply:")
            : VerdictWords::question(*findings.diagnosis, !proposals_.empty()));
}

void VerdictCard::showButtonsFor(std::optional<Verdict> shown) {
    // Always keep space for two lines of buttons above the list of suggested repairs. A click on a
    // repair changes the verdict, and so changes which buttons are shown. With this space, the list
    // stays in place, and no button can appear under the mouse pointer.
    int rowsToFill = 2;
    for (const auto& [verdict, row] : rows_) {
        row->setVisible(verdict == shown);
        rowsToFill -= verdict == shown ? 1 : 0;
    }
    question_->setMinimumHeight(rowsToFill *
                                (rows_.front().second->sizeHint().height() + column()->spacing()));
}

void VerdictCard::showProposals(const QString& question) {
    QStringList offers;
    for (const Proposal& proposal : proposals_)
        offers << proposal.text;
    offers_->setOffers(offers);
    offers_->setEnabled(!offers.isEmpty());
    question_->setText(question);
}

} // namespace lowbit
