#pragma once

#include "ui/document/contents.h"

#include <QDateTime>
#include <QDir>
#include <QLockFile>

#include <memory>

namespace lowbit {

/// A window renews its journal's lock this often, to show other computers that it still lives.
inline constexpr std::chrono::seconds lockRenewalInterval{20};
/// A lock that has not been renewed for this long was left by a window that has ended.
inline constexpr std::chrono::seconds lockLifetime = 6 * lockRenewalInterval;

/// What a journal's `state.json` says, or as much of it as can be read.
struct JournalState {
    Storage storage{.saved = std::nullopt};
    Changes changes{};
    RecordIndex current = 0;
    bool whole = true;
    bool isOfVersion1 = false;
    bool isOfFirstRelease = false;
    /// The copy of the source. Its name ends in the hash that its bytes had.
    QString sourceFile{};

    bool isSource(const QByteArray& bytes) const;
};

/// One window's journal on disk, in format version 2: a copy of the source, the changes to it in
/// `state.json`, and a lock that tells whether the window's process still lives. An empty file
/// named `discarded` marks work that the person has turned down.
///
/// Everything but the constructors waits for the disk, and so belongs in a job.
class JournalFolder {
public:
    /// A new one, which is not made until it is locked.
    JournalFolder();
    explicit JournalFolder(const QString& path) : path_(path) {}

    /// Those of every window, living or dead.
    static std::vector<JournalFolder> all();

    /// Null if a living window holds it for longer than this, or if the folder does not exist.
    std::shared_ptr<QLockFile> lock(std::chrono::milliseconds patience = {}) const;
    /// For the holder of the lock. Returns false if another window has taken the lock for stale.
    bool renewLock() const;
    bool create() const { return QDir().mkpath(path_); }
    bool isEmpty() const { return QDir(path_).isEmpty(); }
    bool holdsWork() const;
    QDateTime lastWritten() const;
    QString filePath(const QString& name) const { return QDir(path_).filePath(name); }

    /// Returns what went wrong. A kill at any point leaves a whole journal, the old or the new.
    std::optional<QString> write(const Contents& contents) const;
    /// None if a later release of Lowbit wrote it.
    std::optional<JournalState> read() const;
    /// Keeps the copy of the source, which the next change will need again.
    void forgetWork() const;
    void remove() const { QDir(path_).removeRecursively(); }
    /// Returns what went wrong.
    std::optional<QString> markDiscarded() const;
    std::optional<QDateTime> whenDiscarded() const;

    friend bool operator==(const JournalFolder&, const JournalFolder&) = default;

private:
    QString path_;
};

} // namespace lowbit
