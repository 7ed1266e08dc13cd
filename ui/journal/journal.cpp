#include "ui/journal/journal.h"

namespace lowbit {
namespace {

constexpr std::chrono::milliseconds delayAfterAChange{250};
constexpr std::chrono::milliseconds delayAfterAClockTick{1000};

/// Returns `held` if its lock file still exists, and otherwise locks the folder again. The lock
/// file can disappear if several computers share the folder. While this computer sleeps, it does
/// not update the lock file. Another computer may then conclude that this window has ended, and
/// delete the lock file or the whole folder.
std::shared_ptr<QLockFile> ensureLocked(const JournalFolder& folder,
                                        const std::shared_ptr<QLockFile>& held) {
    if (held && folder.renewLock())
        return held;
    if (held)
        held->unlock();
    return folder.create() ? folder.lock(std::chrono::seconds(1)) : nullptr;
}

} // namespace

Journal::Journal(const Document& document, QObject* parent)
    : QObject(parent), document_(&document) {
    delay_.setSingleShot(true);
    connect(&delay_, &QTimer::timeout, this, &Journal::write);
    connect(&renewal_, &QTimer::timeout, this, &Journal::renewLock);
    renewal_.start(lockRenewalInterval);
    connect(document_, &Document::statusChanged, this, [this] {
        released_ = false;
        // After a save, the next failed write of the journal is reported again.
        hasFailed_ &= document_->isModified();
        writeWithin(delayAfterAChange);
    });
    connect(document_, &Document::timePlayedChanged, this, [this] {
        if (document_->isModified() && document_->puzzle().isInProgress())
            writeWithin(delayAfterAClockTick);
    });
}

Journal::~Journal() {
    job_.reset();
    if (lock_)
        lock_->unlock();
    if (!released_ && document_->isModified())
        return;
    folder_.remove();
    for (const ClaimedJournal& other : takenOver_)
        other.remove();
}

void Journal::renewLock() {
    if (lock_)
        renewing_.start([folder = folder_](const Cancelled&) { return folder.renewLock(); },
                        [this](bool isStillHeld) {
                            if (!isStillHeld)
                                write();
                        });
}

void Journal::takeOver(const ClaimedJournal& other) {
    takenOver_.push_back(other);
    write();
}

/// Schedules a write. A write that is already scheduled is never postponed, because otherwise
/// nothing would be written for as long as the user keeps typing.
void Journal::writeWithin(std::chrono::milliseconds delay) {
    if (!delay_.isActive() || delay_.remainingTimeAsDuration() > delay)
        delay_.start(delay);
}

void Journal::write() {
    if (activity_ != Activity::Idle) {
        activity_ = Activity::WritingWithAnotherDue;
        return;
    }
    if (!lock_ && !document_->isModified())
        return;
    activity_ = Activity::Writing;
    job_->start(
        [folder = folder_, lock = lock_, takenOver = takenOver_, modified = document_->isModified(),
         contents = document_->contentsWithTime()](const Cancelled&) {
            Written written{ensureLocked(folder, lock)};
            if (modified)
                written.error = folder.write(contents);
            else
                folder.forgetWork();
            for (const ClaimedJournal& other : takenOver)
                if (!written.error)
                    other.remove();
            return written;
        },
        [this, takenOverCount = takenOver_.size()](const Written& written) {
            finishWriting(written, takenOverCount);
        });
}

void Journal::finishWriting(const Written& written, std::size_t takenOverCount) {
    Q_ASSERT(activity_ != Activity::Idle && takenOverCount <= takenOver_.size());
    const bool isAnotherDue =
        std::exchange(activity_, Activity::Idle) == Activity::WritingWithAnotherDue;
    lock_ = written.lock;
    if (!written.error)
        takenOver_.erase(takenOver_.begin(),
                         takenOver_.begin() + static_cast<std::ptrdiff_t>(takenOverCount));
    if (!std::exchange(hasFailed_, written.error.has_value()) && written.error)
        emit failed(tr("Unsaved work is not protected against a crash.") + ' ' + *written.error);
    if (isAnotherDue)
        write();
}

} // namespace lowbit
