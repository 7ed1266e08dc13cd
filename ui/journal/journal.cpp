#include "ui/journal/journal.h"

namespace lowbit {
namespace {

constexpr std::chrono::milliseconds afterAChange{250};
constexpr std::chrono::milliseconds afterTheClock{1000};

/// The lock that is held, or else a new one. A computer that has slept for long may find that
/// another has taken its lock for stale, and even removed the folder.
std::shared_ptr<QLockFile> keepLocked(const JournalFolder& folder,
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
        hasFailed_ &= document_->isModified(); // New work earns a new warning.
        writeWithin(afterAChange);
    });
    connect(document_, &Document::timePlayedChanged, this, [this] {
        if (document_->isModified() && document_->puzzle().isInProgress())
            writeWithin(afterTheClock);
    });
}

Journal::~Journal() {
    job_.reset();
    if (lock_)
        lock_->unlock();
    if (!released_ && document_->isModified())
        return;
    folder_.remove();
    for (const ClaimedJournal& other : replaced_)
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
    replaced_.push_back(other);
    write();
}

/// Steady typing must not put a write off, so a later change never delays one that is due.
void Journal::writeWithin(std::chrono::milliseconds delay) {
    if (!delay_.isActive() || delay_.remainingTimeAsDuration() > delay)
        delay_.start(delay);
}

void Journal::write() {
    behind_ = writing_;
    if (writing_ || (!lock_ && !document_->isModified()))
        return;
    writing_ = true;
    job_->start(
        [folder = folder_, lock = lock_, replaced = replaced_, modified = document_->isModified(),
         contents = document_->contentsWithTime()](const Cancelled&) {
            Written written{keepLocked(folder, lock)};
            if (modified)
                written.error = folder.write(contents);
            else
                folder.forgetWork();
            for (const ClaimedJournal& other : replaced)
                if (!written.error)
                    other.remove();
            return written;
        },
        [this, takenOver = replaced_.size()](const Written& written) {
            finishWriting(written, takenOver);
        });
}

void Journal::finishWriting(const Written& written, std::size_t takenOver) {
    writing_ = false;
    lock_ = written.lock;
    if (!written.error)
        replaced_.erase(replaced_.begin(),
                        replaced_.begin() + static_cast<std::ptrdiff_t>(takenOver));
    if (!std::exchange(hasFailed_, written.error.has_value()) && written.error)
        emit failed(tr("Unsaved work is not protected against a crash.") + ' ' + *written.error);
    if (behind_)
        write();
}

} // namespace lowbit
