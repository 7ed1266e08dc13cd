#pragma once

#include <QDialog>
#include <QDialogButtonBox>
#include <QFormLayout>

#include <optional>

namespace lowbit {

/// Labelled fields above OK and Cancel.
class FormDialog : public QDialog {
public:
    FormDialog(QWidget* parent, const QString& title);

    template <typename Field>
    Field* add(const QString& label) {
        auto* field = new Field;
        form_->addRow(label, field);
        if (form_->rowCount() == 1)
            field->setFocus();
        return field;
    }
    void addNote(const QString& text);
    /// Says on the OK button what comes next.
    void setAcceptText(const QString& text);
    void setAcceptable(bool acceptable);

private:
    QFormLayout* form_;
    QDialogButtonBox* buttons_;
};

struct FileKind {
    QString name;
    QString suffix;
};

struct SaveChoice {
    QString path;
    qsizetype kind = 0;
};

// These start in the folder that was used last.
QString askWhatToOpen(QWidget* parent, const QString& title, const QString& filters);
std::optional<SaveChoice> askWhereToSave(QWidget* parent, const QString& title,
                                         const QString& suggestion, const QList<FileKind>& kinds,
                                         qsizetype firstKind = 0);

/// A question about work that could be lost. Returns the position of the answer, or none for
/// Cancel. The first answer is the default, so it should be a safe one.
std::optional<qsizetype> askQuestion(QWidget* parent, const QString& text,
                                     const QStringList& answers);

} // namespace lowbit
