#include "ui/collection/filter_bar.h"

#include "ui/parts/widgets.h"
#include "ui/wording/diagnosis_text.h"
#include "ui/wording/logic_text.h"

#include <QComboBox>
#include <QLineEdit>
#include <QTimer>

namespace lowbit {

FilterBar::FilterBar() : text_(new QLineEdit), kind_(new QComboBox) {
    text_->setPlaceholderText(tr("Name or number"));
    text_->setAccessibleName(tr("Filter by name or number"));
    kind_->setAccessibleName(tr("Filter by verdict or level"));
    setLayout(makeRow({text_, kind_}));
    setFocusProxy(text_);

    const auto addKind = [this](const QString& name, const Listing::Filter& filter) {
        kind_->addItem(name);
        kinds_.push_back(filter);
    };
    addKind(tr("All"), {});
    for (const Verdict verdict :
         {Verdict::Unique, Verdict::Multiple, Verdict::None, Verdict::Conflict})
        addKind(DiagnosisText::name(verdict), {.verdict = verdict});
    for (const Level level : allLevels)
        addKind(LogicText::name(level), {.level = level});
    addKind(tr("Unreadable"), {.unreadableOnly = true});

    auto* typingPause = new QTimer(this);
    typingPause->setSingleShot(true);
    typingPause->setInterval(150);
    connect(typingPause, &QTimer::timeout, this, &FilterBar::announce);
    connect(text_, &QLineEdit::textChanged, typingPause, qOverload<>(&QTimer::start));
    connect(kind_, &QComboBox::currentIndexChanged, this, &FilterBar::announce);
}

void FilterBar::clear() {
    text_->clear();
    kind_->setCurrentIndex(0);
}

void FilterBar::announce() {
    Listing::Filter filter = kinds_.at(static_cast<std::size_t>(kind_->currentIndex()));
    filter.text = text_->text().trimmed();
    emit changed(filter);
}

} // namespace lowbit
