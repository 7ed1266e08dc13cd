#pragma once

// No dialog runs an event loop of its own. Each returns at once and calls back with its answer, by
// when anything may have changed, so a callback holds values and never a reference into the
// document.

#include <QDialog>
#include <QDialogButtonBox>
#include <QFormLayout>

#include <functional>

namespace lowbit {

using Continuation = std::function<void()>;

/// Shows the dialog over its window, and deletes it once it is answered.
void openDialog(QDialog* dialog, const Continuation& accepted, const Continuation& rejected = {});

struct Reply {
    QString text;
    Continuation chosen;
};

/// A question about work that could be lost. The first reply is the default, so it should be a safe
/// one. Cancel is added.
void askQuestion(QWidget* parent, const QString& text, const std::vector<Reply>& replies,
                 const Continuation& cancelled = {});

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
    /// Across the whole width.
    void addWide(QWidget* widget) { form_->addRow(widget); }
    void setShown(QWidget* field, bool shown) { form_->setRowVisible(field, shown); }
    void addNote(const QString& text);
    /// Says on the OK button what comes next.
    void setAcceptText(const QString& text);
    void setAcceptable(bool acceptable);

private:
    QFormLayout* form_;
    QDialogButtonBox* buttons_;
};

} // namespace lowbit
