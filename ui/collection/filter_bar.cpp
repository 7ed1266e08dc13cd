#include "ui/collection/filter_bar.h"

#include "core/wording/diagnosis_text.h"
#include "core/wording/logic_text.h"
#include "ui/parts/widgets.h"

#include <QComboBox>
#include <QLineEdit>
#include <QSpinBox>
#include <QTimer>

namespace lowbit {

FilterBar::FilterBar()
    : text_(new QLineEdit), kind_(new QComboBox), technique_(new QComboBox),
      fewestClues_(new QSpinBox), mostClues_(new QSpinBox) {
    text_->setPlaceholderText(tr("Name or number"));
    text_->setAccessibleName(tr("Filter by name or number"));
    kind_->setAccessibleName(tr("Filter by verdict or level"));
    technique_->setAccessibleName(tr("Filter by hardest technique"));
    technique_->addItem(tr("Any technique"));
    for (const TechniqueRow& row : techniqueTable())
        technique_->addItem(LogicText::name(row.technique));
    technique_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    makeScrolling(*technique_);
    fewestClues_->setAccessibleName(tr("Fewest clues"));
    mostClues_->setAccessibleName(tr("Most clues"));
    fewestClues_->setMaximum(Board::mostCells);
    mostClues_->setMaximum(Board::mostCells);
    mostClues_->setValue(Board::mostCells);
    QHBoxLayout* further = makeRow({technique_, makeLabel(tr("Clues"), Tone::Muted), fewestClues_,
                                    makeLabel("–", Tone::Muted), mostClues_});
    further->setStretch(0, 1);
    auto* rows = new QVBoxLayout(this);
    rows->setContentsMargins(0, 0, 0, 0);
    rows->addLayout(makeRow({text_, kind_}));
    rows->addLayout(further);
    setFocusProxy(text_);

    const auto addKind = [this](const QString& name, const ListedRecords::Filter& filter) {
        kind_->addItem(name);
        kinds_.push_back(filter);
    };
    addKind(tr("All"), {});
    addKind(tr("No single solution"), {.flawedOnly = true});
    for (const Verdict verdict :
         {Verdict::Unique, Verdict::Multiple, Verdict::None, Verdict::Conflict})
        addKind(DiagnosisText::name(verdict), {.verdict = verdict});
    for (const Level level : allLevels)
        addKind(LogicText::name(level), {.level = level});
    addKind(tr("Unrated"), {.unratedOnly = true});
    addKind(tr("Unreadable"), {.unreadableOnly = true});

    auto* typingPause = new QTimer(this);
    typingPause->setSingleShot(true);
    typingPause->setInterval(150);
    connect(typingPause, &QTimer::timeout, this, &FilterBar::emitChanged);
    connect(text_, &QLineEdit::textChanged, typingPause, qOverload<>(&QTimer::start));
    for (const QSpinBox* clues : {fewestClues_, mostClues_})
        connect(clues, &QSpinBox::valueChanged, typingPause, qOverload<>(&QTimer::start));
    for (const QComboBox* choice : {kind_, technique_})
        connect(choice, &QComboBox::currentIndexChanged, this, &FilterBar::emitChanged);
}

void FilterBar::clear() {
    text_->clear();
    fewestClues_->setValue(0);
    mostClues_->setValue(Board::mostCells);
    technique_->setCurrentIndex(0);
    kind_->setCurrentIndex(0);
    emitChanged();
}

void FilterBar::showOnlyFlawed() {
    clear();
    kind_->setCurrentIndex(static_cast<int>(
        std::ranges::find_if(kinds_, &ListedRecords::Filter::flawedOnly) - kinds_.begin()));
}

void FilterBar::toggleLevel(Level level) {
    const auto index = static_cast<int>(
        std::ranges::find(kinds_, level, &ListedRecords::Filter::level) - kinds_.begin());
    kind_->setCurrentIndex(kind_->currentIndex() == index ? 0 : index);
}

void FilterBar::emitChanged() {
    ListedRecords::Filter filter = kinds_.at(static_cast<std::size_t>(kind_->currentIndex()));
    filter.text = text_->text().trimmed();
    filter.fewestClues = fewestClues_->value();
    filter.mostClues = mostClues_->value();
    if (const int index = technique_->currentIndex(); index > 0)
        filter.technique = techniqueTable()[static_cast<std::size_t>(index - 1)].technique;
    emit changed(filter);
}

} // namespace lowbit
