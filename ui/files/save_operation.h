#pragma once

#include "ui/document/draft.h"
#include "ui/files/file_dialogs.h"
#include "ui/jobs/job.h"

namespace lowbit {

/// Carries out one save, and asks the user before anything would be lost. The steps are:
///
/// 1. chooseTarget() asks for a path and a layout. Save skips this step if there is a file.
/// 2. prepare() makes the new bytes in a job.
/// 3. confirmOverwrite() asks first, if another program has changed the file.
/// 4. confirmLosses() asks first, if the new bytes would leave something out.
/// 5. write() writes the file in a job.
///
/// The operation works on a copy of the contents and does not know the document. So nothing that is
/// opened or typed in the meantime can reach the file. The operation ends by emitting exactly one
/// of saved(), failed() and cancelled().
class SaveOperation : public QObject {
    Q_OBJECT

public:
    SaveOperation(Contents contents, QWidget* window, QObject* parent);

    void save();
    void saveAs();

    /// Returns true while a job is running, and false while a dialog waits for the user.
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
        /// This is true for Save. In Save As, the user has already agreed to replace the file.
        bool checksForChangesOnDisk = false;
    };

    /// The result of the job that prepares the save.
    struct Plan {
        /// There is no draft if the changes cannot be spliced into the source.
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
