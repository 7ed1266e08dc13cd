#pragma once

#include "ui/document/document.h"
#include "ui/files/save_operation.h"
#include "ui/parts/notifier.h"

namespace lowbit {

/// Saves the document in the background, one save at a time, and guards its unsaved work.
class Saver : public QObject {
    Q_OBJECT

public:
    Saver(Document& document, Notifier& notifier, QWidget* window, QObject* parent = nullptr);

    void save() { start(&SaveOperation::save); }
    void saveAs() { start(&SaveOperation::saveAs); }
    /// From the request to the end, and that without the time spent on questions.
    bool isSaving() const { return operation_ != nullptr; }
    bool isWorking() const { return isSaving() && operation_->isWorking(); }

    /// Calls `proceed` once the document may go: at once if it is saved, or else after the person
    /// has saved it or chosen not to. If they cancel, or a save fails, it is never called.
    void confirmDiscard(const Continuation& proceed);

signals:
    void workingChanged();
    void saved(const QString& path);

private:
    void start(void (SaveOperation::*begin)());
    void finish();

    Document* document_;
    Notifier* notifier_;
    QWidget* window_;
    SaveOperation* operation_ = nullptr;
    std::vector<Continuation> afterSaving_;
};

} // namespace lowbit
