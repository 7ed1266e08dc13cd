#pragma once

#include "ui/document/document.h"
#include "ui/jobs/job.h"
#include "ui/journal/abandoned_work.h"

#include <QTimer>

namespace lowbit {

/// Keeps a copy of unsaved work on disk, to be offered back if this process never closes it.
class Journal : public QObject {
    Q_OBJECT

public:
    explicit Journal(const Document& document, QObject* parent = nullptr);
    Q_DISABLE_COPY_MOVE(Journal)
    ~Journal() override;

    const JournalFolder& folder() const { return folder_; }
    /// Shows other computers that this window still lives. A timer calls it.
    void renewLock();

    /// Removes the other journal once this one holds the document, which now has its work.
    void takeOver(const ClaimedJournal& other);
    /// The person has saved their work or chosen not to, so there is nothing to offer back.
    void release() { released_ = true; }

signals:
    void failed(const QString& message);

private:
    struct Written {
        std::shared_ptr<QLockFile> lock{};
        std::optional<QString> error{};
    };

    void writeWithin(std::chrono::milliseconds delay);
    void write();
    void finishWriting(const Written& written, std::size_t takenOver);

    const Document* document_;
    JournalFolder folder_;
    std::shared_ptr<QLockFile> lock_; ///< Null until the folder is needed.
    std::vector<ClaimedJournal> replaced_;
    QTimer delay_;
    QTimer renewal_;
    bool writing_ = false;
    bool behind_ = false; ///< A write fell due while another was under way.
    bool released_ = false;
    bool hasFailed_ = false;
    std::optional<Job<Written>> job_{std::in_place};
    Job<bool> renewing_;
};

} // namespace lowbit
