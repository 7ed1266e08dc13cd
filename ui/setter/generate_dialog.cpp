#include "ui/setter/generate_dialog.h"

#include "ui/wording/logic_text.h"

#include <QRandomGenerator>

namespace lowbit {

GenerateDialog::GenerateDialog(QWidget* parent, bool hasCollection)
    : FormDialog(parent, tr("Generate Many")), kind_(add<QComboBox>(tr("&Puzzles:"))),
      count_(add<QSpinBox>(tr("&How many:"))) {
    constexpr int mostOfAKind = 1000;
    kind_->addItem(tr("So many of each level"));
    for (const TechniqueRow& row : techniqueTable()) {
        if (canGenerate(row.technique)) {
            techniques_.push_back(row.technique);
            kind_->addItem(tr("Needing: %1").arg(LogicText::name(row.technique)));
        }
    }
    makeScrolling(*kind_);
    count_->setRange(1, mostOfAKind);
    count_->setValue(12);
    for (const Level level : allLevels) {
        QSpinBox*& field = ofLevel_.at(static_cast<std::size_t>(level));
        field = add<QSpinBox>(tr("%1:").arg(LogicText::name(level)));
        field->setRange(0, mostOfAKind);
        field->setValue(level <= Level::Hard ? 6 : 0);
        connect(field, &QSpinBox::valueChanged, this, &GenerateDialog::refresh);
    }
    symmetry_ = add<QComboBox>(tr("&Symmetry:"));
    symmetry_->addItems(LogicText::symmetryNames());
    add_ = add<QCheckBox>({});
    add_->setText(tr("&Add them to the open collection"));
    setShown(add_, hasCollection);
    progress_->setTextVisible(false);
    progress_->setAccessibleName(tr("Puzzles made"));
    addWide(progress_);
    addWide(status_);
    layout()->setSizeConstraint(QLayout::SetFixedSize);

    connect(kind_, &QComboBox::currentIndexChanged, this, &GenerateDialog::refresh);
    connect(count_, &QSpinBox::valueChanged, this, &GenerateDialog::refresh);
    refresh();
}

std::vector<Quota> GenerateDialog::quotas() const {
    const Recipe any{.seed = QRandomGenerator::global()->generate64(),
                     .symmetry = static_cast<Symmetry>(symmetry_->currentIndex())};
    if (kind_->currentIndex() > 0) {
        Quota quota{any, count_->value()};
        quota.recipe.technique =
            techniques_.at(static_cast<std::size_t>(kind_->currentIndex() - 1));
        return {quota};
    }
    std::vector<Quota> all;
    for (const Level level : allLevels) {
        all.push_back({any, ofLevel_.at(static_cast<std::size_t>(level))->value()});
        all.back().recipe.level = level;
    }
    return all;
}

int GenerateDialog::total() const {
    int sum = 0;
    for (const Quota& quota : quotas())
        sum += quota.count;
    return sum;
}

void GenerateDialog::refresh() {
    const bool byLevel = kind_->currentIndex() == 0;
    setShown(count_, !byLevel);
    for (QSpinBox* field : ofLevel_) {
        setShown(field, byLevel);
        field->setEnabled(!isWorking_);
    }
    for (QWidget* field : std::initializer_list<QWidget*>{kind_, count_, symmetry_})
        field->setEnabled(!isWorking_);
    setShown(progress_, isWorking_);
    progress_->setMaximum(total());
    progress_->setValue(static_cast<int>(made_.size()));
    status_->setText(isWorking_ ? tr("Made %1 of %2.").arg(made_.size()).arg(total())
                                : tr("%1 in all.").arg(total()));
    setAcceptText(isWorking_ ? tr("Stop and Keep") : tr("Generate"));
    setAcceptable(isWorking_ ? !made_.empty() : total() > 0);
}

void GenerateDialog::accept() {
    if (std::exchange(isWorking_, true)) {
        job_.cancel();
        FormDialog::accept();
        return;
    }
    job_.stream(
        [wanted = quotas()](QPromise<Grid>& promise) {
            generateMany(wanted, static_cast<unsigned>(QThread::idealThreadCount()),
                         cancellationOf(promise),
                         [&](const Grid& puzzle) { promise.addResult(puzzle); });
        },
        [this](const Grid& puzzle) { receive(puzzle); });
    refresh();
}

void GenerateDialog::receive(const Grid& puzzle) {
    made_.push_back(puzzle);
    refresh();
    if (std::ssize(made_) == total())
        accept();
}

} // namespace lowbit
