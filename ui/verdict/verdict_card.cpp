#include "ui/verdict/verdict_card.h"

#include "core/wording/diagnosis_text.h"
#include "ui/parts/text_area.h"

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
    : document_(&document), diagnoser_(&diagnoser), words_(document, diagnoser, solutions),
      heading_(makeHeading()), detail_(makeParagraph()), question_(makeParagraph({}, Tone::Plain)),
      offers_(new OfferList(tr("Repairs"))) {
    offers_->setProperty("boxed", true);

    question_->setAlignment(Qt::AlignLeft | Qt::AlignBottom);
    column()->addWidget(heading_);
    column()->addWidget(new TextArea({detail_}, 150));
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

void VerdictCard::addButtons(Verdict verdict, const QList<QAction*>& actions) {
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
    // Until the new verdict arrives, a few milliseconds later, the old text stays. Clearing it
    // would make the card flicker.
    if (findings.verdict)
        showVerdict(*heading_, *findings.verdict);
    if (!findings.verdict || !diagnosis)
        return;

    detail_->setText(words_.detail(*findings.verdict));
    // The list of repairs always starts below the two rows that can hold buttons. A click on a
    // repair changes the verdict and its buttons, but never brings a button under the pointer.
    int rowsToFill = 2;
    for (const auto& [verdict, row] : rows_) {
        row->setVisible(verdict == findings.verdict);
        rowsToFill -= verdict == findings.verdict ? 1 : 0;
    }
    question_->setMinimumHeight(rowsToFill *
                                (rows_.front().second->sizeHint().height() + column()->spacing()));

    QStringList offers;
    for (const Proposal& proposal : proposals_)
        offers << proposal.text;
    offers_->setOffers(offers);
    offers_->setEnabled(!offers.isEmpty());
    question_->setText(VerdictWords::question(*diagnosis, !offers.isEmpty()));
}

} // namespace lowbit
