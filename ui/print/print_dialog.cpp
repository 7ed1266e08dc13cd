#include "ui/print/print_dialog.h"

#include "ui/jobs/settings.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFileInfo>
#include <QLineEdit>
#include <QSettings>

namespace lowbit {
QPageSize::PageSizeId usualPaperIn(QLocale::Territory territory) {
    constexpr std::array letterUsers{QLocale::UnitedStates, QLocale::Canada,      QLocale::Mexico,
                                     QLocale::PuertoRico,   QLocale::Philippines, QLocale::Chile,
                                     QLocale::Colombia,     QLocale::Venezuela};
    return std::ranges::count(letterUsers, territory) > 0 ? QPageSize::Letter : QPageSize::A4;
}

PrintDialog::PrintDialog(QWidget* parent, const QString& title, const Contents& contents,
                         const Choices& choices)
    : FormDialog(parent, title), scopes_{{contents.current}},
      scope_(add<QComboBox>(tr("&Puzzles:"))), perPage_(add<QComboBox>(tr("Puzzles per pa&ge:"))),
      caption_(add<QComboBox>(tr("&Caption:"))), solutions_(add<QCheckBox>({})),
      solutionsPerPage_(add<QComboBox>(tr("S&olutions per page:"))),
      numbersFromOne_(add<QCheckBox>({})), titlePage_(add<QCheckBox>({})),
      title_(add<QLineEdit>(tr("&Title:"))), paper_(add<QComboBox>(tr("Pape&r:"))) {
    scope_->addItem(tr("The board"));
    addScope(tr("Selected puzzles (%1)"), choices.selected);
    addScope(tr("Listed puzzles (%1)"), choices.listed);
    perPage_->addItems({"1", "2", "4", "6"});
    caption_->addItems({tr("Nothing"), tr("The level"), tr("The level and rating"),
                        tr("The level, rating and technique")});
    solutions_->setText(tr("&Solutions at the back"));
    solutionsPerPage_->addItem(tr("Same as puzzles per page"), 0);
    for (const int count : {9, 12})
        solutionsPerPage_->addItem(QString::number(count), count);
    numbersFromOne_->setText(tr("&Number the puzzles from 1"));
    setShown(numbersFromOne_, contents.isCollection());
    titlePage_->setText(tr("A t&itle page"));
    title_->setText(contents.storage.path.isEmpty()
                        ? contents.name()
                        : QFileInfo(contents.name()).completeBaseName());
    title_->setMaxLength(120);
    for (const auto size : {QPageSize::A4, QPageSize::A5, QPageSize::Letter, QPageSize::Legal})
        paper_->addItem(QPageSize::name(size), size);
    rememberChoices();

    solutionsPerPage_->setEnabled(solutions_->isChecked());
    connect(solutions_, &QCheckBox::toggled, solutionsPerPage_, &QWidget::setEnabled);
    connect(scope_, &QComboBox::currentIndexChanged, this,
            [this](int index) { perPage_->setCurrentText(index == 0 ? "1" : "6"); });
    scope_->setCurrentIndex(choices.isBooklet             ? scope_->count() - 1
                            : choices.selected.size() > 1 ? 1
                                                          : 0);
    if (choices.isBooklet) {
        solutions_->setChecked(true);
        titlePage_->setChecked(true);
    }
}

void PrintDialog::setTitle(const QString& title) {
    title_->setText(title);
}

void PrintDialog::rememberChoices() {
    const auto remember = [this](QWidget* field, const char* property, const char* key,
                                 const QVariant& defaultValue) {
        field->setProperty(property, QSettings().value(key, defaultValue));
        if (field->property(property).toInt() < 0) // The stored item no longer exists.
            field->setProperty(property, defaultValue);
        connect(this, &QDialog::accepted, this,
                [=] { storeSetting(key, field->property(property)); });
    };
    remember(solutions_, "checked", "print/solutions", false);
    remember(numbersFromOne_, "checked", "print/fromOne", true);
    remember(titlePage_, "checked", "print/titlePage", false);
    remember(caption_, "currentIndex", "print/caption",
             static_cast<int>(BookletRequest::Caption::Rating));
    remember(solutionsPerPage_, "currentIndex", "print/solutionsPerPage", 0);
    remember(paper_, "currentIndex", "print/paper",
             paper_->findData(usualPaperIn(QLocale::system().territory())));
}

void PrintDialog::addScope(const QString& pattern, const std::vector<RecordIndex>& records) {
    if (records.size() < 2)
        return;
    const auto count = static_cast<std::ptrdiff_t>(std::min(records.size(), mostPrintedPuzzles));
    scopes_.emplace_back(records.begin(), records.begin() + count);
    scope_->addItem(pattern.arg(count == std::ssize(records)
                                    ? QString::number(count)
                                    : tr("the first %1 of %2").arg(count).arg(records.size())));
}

const std::vector<RecordIndex>& PrintDialog::records() const {
    return scopes_.at(static_cast<std::size_t>(scope_->currentIndex()));
}

Booklet::Options PrintDialog::options() const {
    const int perPage = perPage_->currentText().toInt();
    const int small = solutionsPerPage_->currentData().toInt();
    return {perPage,
            !solutions_->isChecked() ? 0
            : small > 0              ? small
                                     : perPage,
            titlePage_->isChecked(),
            static_cast<QPageSize::PageSizeId>(paper_->currentData().toInt())};
}

BookletRequest::Wording PrintDialog::wording() const {
    return {title_->text(), static_cast<BookletRequest::Caption>(caption_->currentIndex()),
            numbersFromOne_->isChecked()};
}

} // namespace lowbit
