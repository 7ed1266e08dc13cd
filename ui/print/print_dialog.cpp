#include "ui/print/print_dialog.h"

#include "ui/jobs/settings.h"

#include <QCheckBox>
#include <QComboBox>
#include <QSettings>

namespace lowbit {
namespace {

constexpr auto solutionsKey = "print/solutions";

} // namespace

PrintDialog::PrintDialog(QWidget* parent, const QString& title, RecordIndex onTheBoard,
                         const Choices& choices)
    : FormDialog(parent, title), scopes_{{onTheBoard}}, scope_(add<QComboBox>(tr("&Puzzles:"))),
      perPage_(add<QComboBox>(tr("To a pa&ge:"))), solutions_(add<QCheckBox>({})) {
    scope_->addItem(tr("The board"));
    addScope(tr("Those selected (%1)"), choices.selected);
    addScope(tr("Those listed (%1)"), choices.listed);
    perPage_->addItems({"1", "2", "4", "6"});
    solutions_->setText(tr("&Solutions at the back"));
    solutions_->setChecked(QSettings().value(solutionsKey).toBool());
    connect(this, &QDialog::accepted, this,
            [this] { storeSetting(solutionsKey, solutions_->isChecked()); });
    connect(scope_, &QComboBox::currentIndexChanged, this,
            [this](int index) { perPage_->setCurrentText(index == 0 ? "1" : "6"); });
    scope_->setCurrentIndex(choices.selected.size() > 1 ? 1 : 0);
}

void PrintDialog::addScope(const QString& pattern, const std::vector<RecordIndex>& records) {
    if (records.size() < 2)
        return;
    const auto count = static_cast<std::ptrdiff_t>(std::min(records.size(), mostPrintedPuzzles));
    scopes_.emplace_back(records.begin(), records.begin() + count);
    scope_->addItem(pattern.arg(count == std::ssize(records) ? QString::number(count)
                                                             : tr("the first %1").arg(count)));
}

const std::vector<RecordIndex>& PrintDialog::records() const {
    return scopes_.at(static_cast<std::size_t>(scope_->currentIndex()));
}

Booklet::Options PrintDialog::options() const {
    return {perPage_->currentText().toInt(), solutions_->isChecked()};
}

} // namespace lowbit
