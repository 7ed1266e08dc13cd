#pragma once

#include "ui/document/draft.h"
#include "ui/files/file_dialogs.h"
#include "ui/jobs/job.h"

namespace lowbit {

/// Saves the document's contents to a file once. If saving would lose any data, it asks the user
/// first. It calls these functions in order:
///
/// 1. chooseTarget() asks for a path and a layout. Save skips this if the document has a file.
/// 2. prepare() makes the bytes of the new file, on a background thread.
/// 3. confirmOverwrite() asks whether to continue, if another program has changed the file.
/// 4. confirmLosses() asks whether to continue, if the new file cannot hold all the data.
/// 5. write() writes the file, on a background thread.
///
/// The operation works on a copy of the contents and has no pointer to the Document. So whatever
/// the user opens or types during the save does not get into the file. The operation ends by
/// emitting exactly one of saved(), failed() and cancelled().
class SaveOperation : public QObject {
    Q_OBJECT

public:
    SaveOperation(Contents contents, QWidget* window, QObject* parent);

    void save();
    void saveAs();

    /// Returns true while background work is running, and false while a dialog waits for the user.
    bool isWorking() const { return working_; }

signals:
    void workingChanged();
    void saved(const lowbit::Storage& storage);
    void failed(const QString& message);
    void cancelled();

private:
    /// Where and how to save.
    struct Target {
        QString path;
        SaveMethod method;
        /// Whether to check that no other program has changed the file. Save does this check. Save
        /// As does not, because the user has already agreed to replace the file.
        bool checksForChangesOnDisk = false;
    };

    /// The result of the job that prepares the save.
    struct Plan {
        /// The bytes to write. This is empty if the save should keep the opened text and change
        /// only the edited puzzles in it (SaveMethod::splice()), but that is impossible. For
        /// example, it is impossible in an XML file.
        std::optional<Draft> draft;
        bool changedOnDisk = false;
    };

    /// The result of the job that writes the file.
    struct Written {
        std::optional<QString> error;
        Fingerprint fingerprint;
    };

    void chooseTarget(SaveMethod suggestion);
    SaveMethod methodFor(const SaveChoice& choice) const;
    void prepare(const Target& target);
    void confirmOverwrite(const Target& target, const std::optional<Draft>& draft);
    void confirmLosses(const Target& target, const std::optional<Draft>& draft);
    void write(const Target& target, const QByteArray& bytes);
    void setWorking(bool working);
    Storage storageAfter(const Target& target, const Fingerprint& fingerprint) const;
    void ask(const QString& text, const std::vector<Reply>& replies);
    QString describeLosses(const Draft& draft) const;

    Contents contents_;
    QWidget* window_;
    bool working_ = false;
    Job<Plan> planning_;
    Job<Written> writing_;
};

} // namespace lowbit
