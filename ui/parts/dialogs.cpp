#include "ui/parts/dialogs.h"

#include "ui/parts/widgets.h"

#include <QFileDialog>
#include <QMessageBox>
#include <QPushButton>
#include <QSettings>

namespace lowbit {
namespace {

constexpr auto folderKey = "files/folder";

QString chosenPath(QFileDialog& dialog) {
    const QString path =
        dialog.exec() == QDialog::Accepted ? dialog.selectedFiles().value(0) : QString();
    if (!path.isEmpty())
        QSettings().setValue(folderKey, QFileInfo(path).absolutePath());
    return path;
}

} // namespace

FormDialog::FormDialog(QWidget* parent, const QString& title)
    : QDialog(parent), form_(new QFormLayout),
      buttons_(new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel)) {
    setWindowTitle(title);
    connect(buttons_, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons_, &QDialogButtonBox::rejected, this, &QDialog::reject);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(16, 16, 16, 14);
    column->setSpacing(10);
    column->addLayout(form_);
    column->addWidget(buttons_);
}

void FormDialog::addNote(const QString& text) {
    form_->addRow(makeLabel(text, Tone::Muted));
}

void FormDialog::setAcceptText(const QString& text) {
    buttons_->button(QDialogButtonBox::Ok)->setText(text);
}

void FormDialog::setAcceptable(bool acceptable) {
    buttons_->button(QDialogButtonBox::Ok)->setEnabled(acceptable);
}

QString askWhatToOpen(QWidget* parent, const QString& title, const QString& filters) {
    QFileDialog dialog(parent, title, QSettings().value(folderKey).toString(), filters);
    dialog.setFileMode(QFileDialog::ExistingFile);
    return chosenPath(dialog);
}

std::optional<SaveChoice> askWhereToSave(QWidget* parent, const QString& title,
                                         const QString& suggestion, const QList<FileKind>& kinds,
                                         qsizetype firstKind) {
    QStringList filters;
    for (const FileKind& kind : kinds)
        filters << QString("%1 (*.%2)").arg(kind.name, kind.suffix);
    QFileDialog dialog(parent, title,
                       QDir(QSettings().value(folderKey).toString()).absoluteFilePath(suggestion));
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setNameFilters(filters);
    dialog.selectNameFilter(filters[firstKind]);
    dialog.setDefaultSuffix(kinds[firstKind].suffix);
    QObject::connect(&dialog, &QFileDialog::filterSelected, &dialog, [&](const QString& filter) {
        dialog.setDefaultSuffix(kinds.value(filters.indexOf(filter)).suffix);
    });
    const QString path = chosenPath(dialog);
    if (path.isEmpty())
        return std::nullopt;
    return SaveChoice{path, std::max<qsizetype>(0, filters.indexOf(dialog.selectedNameFilter()))};
}

std::optional<qsizetype> askQuestion(QWidget* parent, const QString& text,
                                     const QStringList& answers) {
    QMessageBox box(QMessageBox::Question, "Lowbit", {}, QMessageBox::Cancel, parent);
    box.setTextFormat(Qt::PlainText);
    box.setText(text);
    QList<QPushButton*> buttons;
    for (const QString& answer : answers)
        buttons << box.addButton(answer, buttons.isEmpty() ? QMessageBox::AcceptRole
                                                           : QMessageBox::DestructiveRole);
    box.setDefaultButton(buttons.first());
    box.exec();
    const qsizetype answer = buttons.indexOf(box.clickedButton());
    return answer < 0 ? std::nullopt : std::optional(answer);
}

} // namespace lowbit
