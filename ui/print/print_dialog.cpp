#include "ui/print/print_dialog.h"

#include "core/wording/board_text.h"
#include "ui/jobs/settings.h"
#include "ui/parts/widgets.h"
#include "ui/print/print_preview.h"

#include <QButtonGroup>
#include <QCheckBox>
#include <QComboBox>
#include <QFileInfo>
#include <QLineEdit>
#include <QPushButton>
#include <QRadioButton>
#include <QSettings>

namespace lowbit {
namespace {

// The next two functions return the names of stored settings. Booklets have separate settings, so
// that choosing a title page for a booklet does not add one when a single puzzle is printed later.
const char* solutionsKey(bool isBooklet) {
    return isBooklet ? "print/bookletSolutions" : "print/solutions";
}
const char* titlePageKey(bool isBooklet) {
    return isBooklet ? "print/bookletTitlePage" : "print/titlePage";
}

} // namespace

QPageSize::PageSizeId usualPaperIn(QLocale::Territory territory) {
    constexpr std::array letterUsers{QLocale::UnitedStates, QLocale::Canada,      QLocale::Mexico,
                                     QLocale::PuertoRico,   QLocale::Philippines, QLocale::Chile,
                                     QLocale::Colombia,     QLocale::Venezuela};
    return std::ranges::count(letterUsers, territory) > 0 ? QPageSize::Letter : QPageSize::A4;
}

PrintDialog::PrintDialog(QWidget* parent, const Contents& contents, const Choices& choices,
                         const KnownGrade& knownGrade)
    : QDialog(parent), contents_(contents), scopes_(new QButtonGroup(this)),
      perPage_(new QComboBox), caption_(new QComboBox),
      solutions_(new QCheckBox(tr("&Solutions at the back"))), solutionsPerPage_(new QComboBox),
      numbersFromOne_(new QCheckBox(tr("&Number the puzzles from 1"))),
      titlePage_(new QCheckBox(tr("A t&itle page"))), title_(new QLineEdit), paper_(new QComboBox),
      preview_(new PrintPreview) {
    setWindowTitle(tr("Print or Save as PDF"));
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(16, 16, 16, 14);
    row->setSpacing(20);
    auto* fields = new QVBoxLayout;
    fields->setSpacing(16);
    row->addLayout(fields);
    fields->addLayout(makeScopes(choices, knownGrade));
    fields->addLayout(makeForm());
    fields->addStretch();
    fields->addWidget(makeButtons());
    row->addWidget(preview_, 1);

    rememberChoices();
    scopes_->button(firstScope(choices))->setChecked(true);
    (scopes_->buttons().size() > 1 ? static_cast<QWidget*>(scopes_->checkedButton()) : perPage_)
        ->setFocus();
    applyScope();
    refresh();

    connect(scopes_, &QButtonGroup::idToggled, this, [this](int, bool isChecked) {
        if (!isChecked)
            return;
        applyScope();
        refresh();
        preview_->turnTo(1);
    });
    for (const QComboBox* field : {perPage_, caption_, solutionsPerPage_, paper_})
        connect(field, &QComboBox::currentIndexChanged, this, &PrintDialog::refresh);
    for (const QCheckBox* field : {solutions_, numbersFromOne_, titlePage_})
        connect(field, &QCheckBox::toggled, this, &PrintDialog::refresh);
    connect(title_, &QLineEdit::textChanged, this, &PrintDialog::refresh);
}

QLayout* PrintDialog::makeScopes(const Choices& choices, const KnownGrade& knownGrade) {
    auto* column = new QVBoxLayout;
    column->setSpacing(6);
    const auto addScope = [&](Scope id, const QString& text, std::span<const RecordIndex> records) {
        for (const RecordIndex record : records.first(std::min(records.size(), mostPrintedPuzzles)))
            if (contents_.holds(record))
                puzzles_.at(id).push_back({record, knownGrade(record)});
        scopes_->addButton(new QRadioButton(text), id);
        column->addWidget(scopes_->button(id));
    };
    const auto countOf = [](const std::vector<RecordIndex>& records) {
        const QString all = BoardText::number(records.size());
        return records.size() <= mostPrintedPuzzles
                   ? all
                   : tr("the first %1 of %2").arg(BoardText::number(mostPrintedPuzzles), all);
    };
    addScope(Board, tr("The puzzle on the &board"), std::array{contents_.current});
    if (choices.selected.size() > 1)
        addScope(Selected, tr("The s&elected puzzles (%1)").arg(countOf(choices.selected)),
                 choices.selected);
    if (!choices.listed.empty() && choices.listed != std::vector{contents_.current}) {
        const QString text = choices.listed.size() == contents_.size()
                                 ? tr("A booklet of the whole &list (%1)")
                                 : tr("A booklet of the &listed puzzles (%1)");
        addScope(Listed, text.arg(countOf(choices.listed)), choices.listed);
    }
    if (scopes_->buttons().size() == 1)
        scopes_->button(Board)->hide();
    return column;
}

QLayout* PrintDialog::makeForm() {
    perPage_->addItems({"1", "2", "4", "6"});
    caption_->addItems({tr("Nothing"), tr("The level"), tr("The level and rating"),
                        tr("The level, rating and technique")});
    solutionsPerPage_->addItem(tr("Same as puzzles per page"), 0);
    for (const int count : {9, 12})
        solutionsPerPage_->addItem(QString::number(count), count);
    title_->setText(contents_.storage.path.isEmpty()
                        ? contents_.name()
                        : QFileInfo(contents_.name()).completeBaseName());
    title_->setMaxLength(120);
    for (const auto size : {QPageSize::A4, QPageSize::A5, QPageSize::Letter, QPageSize::Legal})
        paper_->addItem(QPageSize::name(size), size);

    auto* form = new QFormLayout;
    form->setSpacing(8);
    form->addRow(tr("Puzzles per pa&ge:"), perPage_);
    form->addRow(tr("&Caption:"), caption_);
    form->addRow(QString(), solutions_);
    form->addRow(tr("S&olutions per page:"), solutionsPerPage_);
    form->addRow(QString(), numbersFromOne_);
    form->addRow(QString(), titlePage_);
    form->addRow(tr("&Title:"), title_);
    form->addRow(tr("Pape&r:"), paper_);
    form->setRowVisible(numbersFromOne_, contents_.isCollection());
    return form;
}

QDialogButtonBox* PrintDialog::makeButtons() {
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel, this);
    QPushButton* print = buttons->addButton(tr("&Print…"), QDialogButtonBox::AcceptRole);
    buttons->addButton(tr("Save P&DF…"), QDialogButtonBox::AcceptRole);
    print->setDefault(true);
    // QDialogButtonBox emits clicked() before accepted(), so destination_ is set before the dialog
    // closes.
    connect(buttons, &QDialogButtonBox::clicked, this,
            [this, print](const QAbstractButton* button) {
                destination_ = button == print ? Destination::Printer : Destination::Pdf;
            });
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    return buttons;
}

PrintDialog::Scope PrintDialog::scope() const {
    return static_cast<Scope>(scopes_->checkedId());
}

PrintDialog::Scope PrintDialog::firstScope(const Choices& choices) const {
    if (choices.selected.size() > 1)
        return Selected;
    return choices.isBooklet && scopes_->button(Listed) != nullptr ? Listed : Board;
}

void PrintDialog::applyScope() {
    const bool isBooklet = scope() == Listed;
    perPage_->setCurrentText(scope() == Board ? "1" : "6");
    solutions_->setChecked(QSettings().value(solutionsKey(isBooklet), isBooklet).toBool());
    titlePage_->setChecked(QSettings().value(titlePageKey(isBooklet), isBooklet).toBool());
}

void PrintDialog::refresh() {
    solutionsPerPage_->setEnabled(solutions_->isChecked());
    preview_->setRequest(request());
}

void PrintDialog::setTitle(const QString& title) {
    title_->setText(title);
}

void PrintDialog::rememberChoices() {
    const auto remember = [this](QWidget* field, const char* property, const char* key,
                                 const QVariant& defaultValue) {
        field->setProperty(property, QSettings().value(key, defaultValue));
        if (field->property(property).toInt() < 0) // The combo box has no item at the stored index.
            field->setProperty(property, defaultValue);
        connect(this, &QDialog::accepted, this,
                [=] { storeSetting(key, field->property(property)); });
    };
    connect(this, &QDialog::accepted, this, [this] {
        storeSetting(solutionsKey(scope() == Listed), solutions_->isChecked());
        storeSetting(titlePageKey(scope() == Listed), titlePage_->isChecked());
    });
    remember(numbersFromOne_, "checked", "print/fromOne", true);
    remember(caption_, "currentIndex", "print/caption",
             static_cast<int>(BookletRequest::Caption::Rating));
    remember(solutionsPerPage_, "currentIndex", "print/solutionsPerPage", 0);
    remember(paper_, "currentIndex", "print/paper",
             paper_->findData(usualPaperIn(QLocale::system().territory())));
}

BookletRequest PrintDialog::request() const {
    const int perPage = perPage_->currentText().toInt();
    const int chosenPerPage = solutionsPerPage_->currentData().toInt();
    const int solutionsPerPage = chosenPerPage > 0 ? chosenPerPage : perPage;
    return {.contents = contents_,
            .puzzles = puzzles_.at(scope()),
            .options = {perPage, solutions_->isChecked() ? solutionsPerPage : 0,
                        titlePage_->isChecked(),
                        static_cast<QPageSize::PageSizeId>(paper_->currentData().toInt())},
            .wording = {title_->text(),
                        static_cast<BookletRequest::Caption>(caption_->currentIndex()),
                        numbersFromOne_->isChecked()}};
}

} // namespace lowbit
