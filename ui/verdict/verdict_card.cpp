#include "ui/verdict/verdict_card.h"

#include "ui/wording/board_text.h"
#include "ui/wording/diagnosis_text.h"

#include <algorithm>

namespace lowbit {

void showVerdict(QLabel& label, Verdict verdict) {
    constexpr std::array signs{"✓ ", "", "✗ ", "✗ "};
    constexpr std::array tones{Tone::Success, Tone::Warning, Tone::Danger, Tone::Danger};
    label.setText(signs.at(static_cast<std::size_t>(verdict)) + DiagnosisText::name(verdict));
    setTone(&label, tones.at(static_cast<std::size_t>(verdict)));
}

VerdictCard::VerdictCard(const Document& document, const Diagnoser& diagnoser,
                         const Solutions& solutions)
    : document_(&document), diagnoser_(&diagnoser), solutions_(&solutions), heading_(makeHeading()),
      detail_(makeParagraph()), question_(makeParagraph({}, Tone::Plain)),
      offers_(new OfferList(tr("Repairs"))) {
    question_->setContentsMargins(0, 8, 0, 0);
    column()->addWidget(heading_);
    column()->addWidget(detail_);
    column()->addWidget(question_);
    column()->addWidget(offers_, 1);

    connect(diagnoser_, &Diagnoser::changed, this, &VerdictCard::refresh);
    connect(solutions_, &Solutions::changed, this, &VerdictCard::refresh);
    connect(offers_, &OfferList::previewed, this, [this](std::optional<std::size_t> offer) {
        emit previewed(offer && *offer < proposals_.size() ? std::optional(proposals_[*offer].clues)
                                                           : std::nullopt);
    });
    connect(offers_, &OfferList::taken, this, [this](std::size_t offer) {
        if (offer < proposals_.size())
            emit accepted(Grid(proposals_[offer].clues));
    });
}

void VerdictCard::addActions(Verdict verdict, const QList<QAction*>& actions) {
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

void VerdictCard::refresh() {
    const Diagnoser::Findings& findings = diagnoser_->findings();
    const std::optional<Diagnosis>& diagnosis = findings.diagnosis;
    proposals_ = diagnosis ? proposalsFor(document_->clues(), *diagnosis) : std::vector<Proposal>();
    // The old words stay for the few milliseconds until the new come, or the card would flicker.
    if (findings.verdict)
        showVerdict(*heading_, *findings.verdict);
    if (!findings.verdict || !diagnosis)
        return;

    detail_->setText(detail(*findings.verdict));
    for (const auto& [verdict, row] : rows_)
        row->setVisible(verdict == findings.verdict);

    QStringList offers;
    for (const Proposal& proposal : proposals_)
        offers << proposal.text;
    offers_->setOffers(offers);
    offers_->setEnabled(!offers.isEmpty());
    question_->setText(
        !diagnosis->repairs.empty() ? tr("Was it one of these slips? The likeliest is first. Point "
                                         "to preview, click to apply.")
        : !offers.isEmpty()
            ? tr("Still typing? Carry on. Otherwise, point to preview and click to apply:")
            : DiagnosisText::advice(*diagnosis));
}

QString VerdictCard::detail(Verdict verdict) const {
    const int spare = diagnoser_->findings().redundant.size();
    switch (verdict) {
    case Verdict::Unique:
        if (solutions_->page())
            return tr("Here it is. Esc shows the puzzle again, and Ctrl+C copies the digits.");
        return tr("This is a proper puzzle. Play it, solve it at once, or watch the search.") +
               ' ' +
               (spare == 0 ? tr("Every clue is needed.")
                           : tr("Of its %1 clues, %2 could go, one at a time.")
                                 .arg(document_->clues().filled().size())
                                 .arg(spare));
    case Verdict::Multiple:
        return severalSolutions();
    case Verdict::None:
        return tr("No two clues clash, but they cannot all be right.");
    case Verdict::Conflict:
        break;
    }
    return tr("%1.").arg(BoardText::clash(document_->clues()));
}

QString VerdictCard::severalSolutions() const {
    const Solutions::Tally& tally = solutions_->tally();
    const auto& page = solutions_->page();
    const SolutionCount known =
        std::max({tally.count, page ? page->number + 1 : 0, SolutionCount{2}});
    const QString count = tally.exact ? BoardText::number(tally.count)
                                      : tr("at least %1").arg(BoardText::number(known));
    const auto undecided =
        std::ranges::count_if(diagnoser_->findings().possible.items, &DigitSet::hasSeveral);
    if (page)
        return tr("This is solution %1 of %2. The %3 dashed cells differ between solutions.")
            .arg(BoardText::number(page->number), count)
            .arg(undecided);
    return tr("There are %1 solutions, and %2 cells are undecided.").arg(count).arg(undecided);
}

} // namespace lowbit
