#include "ui/setter/generate_dialog.h"

#include "core/generate/rare_puzzles.h"
#include "core/wording/logic_text.h"

#include <QRandomGenerator>

namespace lowbit {

GenerateDialog::GenerateDialog(QWidget* parent, const Board& open, bool hasCollection)
    : FormDialog(parent, tr("Generate Many")), board_(BoardChoice::addTo(*this, open)),
      kind_(add<QComboBox>(tr("&Puzzles:"))), count_(add<QSpinBox>(tr("&How many:"))),
      nothingHarder_(add<QCheckBox>({})) {
    constexpr int mostOfAKind = 1000;
    kind_->addItem(tr("Puzzles per level"));
    for (const TechniqueRow& row : techniqueTable()) {
        if (canGenerate(row.technique)) {
            techniques_.push_back(row.technique);
            kind_->addItem(
                tr("%1 puzzles", "that need a technique").arg(LogicText::name(row.technique)));
        }
    }
    makeScrolling(*kind_);
    count_->setRange(1, mostOfAKind);
    count_->setValue(12);
    nothingHarder_->setText(tr("&Nothing harder than that"));
    nothingHarder_->setChecked(true);
    for (const Level level : allLevels) {
        QSpinBox*& field = countPerLevel_.at(static_cast<std::size_t>(level));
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
    addWide(warning_);
    layout()->setSizeConstraint(QLayout::SetFixedSize);

    (open.isClassic() ? kind_ : board_)->setFocus();
    connect(board_, &QComboBox::currentIndexChanged, this, &GenerateDialog::refresh);
    connect(kind_, &QComboBox::currentIndexChanged, this, &GenerateDialog::refresh);
    connect(count_, &QSpinBox::valueChanged, this, &GenerateDialog::refresh);
    refresh();
}

std::vector<Quota> GenerateDialog::quotas() const {
    Recipe any = board_->recipe();
    any.seed = QRandomGenerator::global()->generate64();
    any.symmetry = static_cast<Symmetry>(symmetry_->currentIndex());
    if (!isClassic())
        return {{any, count_->value()}};
    if (kind_->currentIndex() > 0) {
        Quota quota{any, count_->value()};
        quota.recipe.technique =
            techniques_.at(static_cast<std::size_t>(kind_->currentIndex() - 1));
        quota.recipe.nothingHarder = nothingHarder_->isChecked();
        return {quota};
    }
    std::vector<Quota> all;
    for (const Level level : allLevels) {
        all.push_back({any, countPerLevel_.at(static_cast<std::size_t>(level))->value()});
        all.back().recipe.level = level;
    }
    return all;
}

std::vector<Grid> GenerateDialog::puzzles() const {
    std::vector<Grid> all;
    all.reserve(made_.size());
    for (const auto& [rating, puzzle] : made_)
        all.push_back(puzzle);
    return all;
}

int GenerateDialog::total() const {
    int sum = 0;
    for (const Quota& quota : quotas())
        sum += quota.count;
    return sum;
}

void GenerateDialog::refresh() {
    const bool byLevel = isClassic() && kind_->currentIndex() == 0;
    setShown(kind_, isClassic());
    setShown(count_, !byLevel);
    setShown(nothingHarder_, isClassic() && !byLevel);
    for (QSpinBox* field : countPerLevel_) {
        setShown(field, byLevel);
        field->setEnabled(!isWorking_);
    }
    for (QWidget* field :
         std::initializer_list<QWidget*>{board_, kind_, count_, nothingHarder_, symmetry_})
        field->setEnabled(!isWorking_);
    setShown(progress_, isWorking_);
    progress_->setMaximum(total());
    progress_->setValue(static_cast<int>(made_.size()));
    status_->setText(isWorking_ ? tr("Made %1 of %2.").arg(made_.size()).arg(total())
                                : tr("%1 in all.").arg(total()));
    const std::optional<Technique> technique = quotas().front().recipe.technique;
    setShown(warning_, std::ranges::count(rarePuzzles, technique, &RarePuzzle::technique) > 0);
    setAcceptText(isWorking_ ? tr("Stop and Keep") : tr("Generate"));
    setAcceptable(total() > 0);
}

void GenerateDialog::accept() {
    if (std::exchange(isWorking_, true)) {
        job_.cancel();
        FormDialog::accept();
        return;
    }
    job_.stream(
        [wanted = quotas()](QPromise<RatedPuzzle>& promise) {
            generateMany(wanted, static_cast<unsigned>(QThread::idealThreadCount()),
                         cancellationOf(promise), [&](const Grid& puzzle) {
                             // Puzzles on other boards have no rating, and stay in their order.
                             const std::optional<Grade> grade = gradeOf(puzzle);
                             promise.addResult(
                                 RatedPuzzle(grade ? grade->rating : Rating(), puzzle));
                         });
        },
        [this](const RatedPuzzle& puzzle) { receive(puzzle); });
    refresh();
}

void GenerateDialog::receive(const RatedPuzzle& puzzle) {
    made_.insert(puzzle);
    refresh();
    if (std::ssize(made_) == total())
        accept();
}

} // namespace lowbit
