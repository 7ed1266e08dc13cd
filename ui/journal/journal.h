#pragma once

#include "ui/document/document.h"
#include "ui/jobs/job.h"
#include "ui/journal/abandoned_work.h"

#include <QTimer>

namespace lowbit {

/// Keeps a copy of the document's unsaved work on disk. If the window crashes or is killed, the
/// next window offers to restore that copy.
class Journal : public QObject {
    Q_OBJECT

public:
    explicit Journal(const Document& document, QObject* parent = nullptr);
    Q_DISABLE_COPY_MOVE(Journal)
    ~Journal() override;

    const JournalFolder& folder() const { return folder_; }
    /// Updates the modification time of the journal's lock file. If other computers share the
    /// folder, this shows them that this window is still running. A timer calls this regularly.
    void renewLock();

    /// Call this after restoring `other` into the document. It deletes `other` as soon as this
    /// journal has stored the restored work.
    void takeOver(const ClaimedJournal& other);
    /// Allows the destructor to delete the journal. Call this when the user has saved the work, or
    /// has chosen not to save it. If the document changes afterwards, this call has no effect any
    /// more.
    void release() { released_ = true; }

signals:
    void failed(const QString& message);

private:
    enum class Activity : std::uint8_t {
        Idle,
        Writing,
        WritingWithAnotherDue, ///< A second write must start when the running write ends.
    };

    /// The result of one background write.
    struct Written {
        std::shared_ptr<QLockFile> lock{};
        std::optional<QString> error{};
    };

    void writeWithin(std::chrono::milliseconds delay);
    void write();
    void finishWriting(const Written& written, std::size_t takenOverCount);

    const Document* document_;
    JournalFolder folder_;
    std::shared_ptr<QLockFile> lock_; ///< The lock is null until the first write.
    /// The restored journals that will be deleted after the next successful write.
    std::vector<ClaimedJournal> takenOver_;
    QTimer delay_;
    QTimer renewal_;
    Activity activity_ = Activity::Idle;
    bool released_ = false;
    /// Whether the last write failed. Of several consecutive failures, only the first is reported.
    bool hasFailed_ = false;
    /// This is a std::optional so that the destructor can destroy the job, which waits for a
    /// running write, before it deletes the folder.
    std::optional<Job<Written>> job_{std::in_place};
    Job<bool> renewing_;
};

} // namespace lowbit
