#pragma once

#include "ui/document/document.h"
#include "ui/files/save_operation.h"
#include "ui/parts/notifier.h"

namespace lowbit {

/// Saves the document in the background, one save at a time. It also asks the user before unsaved
/// work is discarded.
class Saver : public QObject {
    Q_OBJECT

public:
    Saver(Document& document, Notifier& notifier, QWidget* window, QObject* parent = nullptr);

    void save() { start(&SaveOperation::save); }
    void saveAs() { start(&SaveOperation::saveAs); }
    /// Returns true from the request to save until the save has ended.
    bool isSaving() const { return operation_ != nullptr; }
    /// Like isSaving(), but returns false while a dialog waits for the user.
    bool isWorking() const { return isSaving() && operation_->isWorking(); }

    /// Calls `proceed` when the document may be replaced or closed: at once if it has no unsaved
    /// work, or else after the user has saved it or chosen not to. `proceed` is never called if the
    /// user cancels or the save fails.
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
    /// Actions that the user requested during a save, such as closing the window. They are carried
    /// out if the save succeeds, and are dropped otherwise.
    std::vector<Continuation> afterSaving_;
};

} // namespace lowbit
