#pragma once

#include "ui/document/contents.h"

#include <QDateTime>
#include <QDir>
#include <QLockFile>

#include <memory>

namespace lowbit {

/// A window "renews" its journal's lock file this often, by updating the file's modification time.
/// If other computers share the folder, this shows them that the window is still running.
inline constexpr std::chrono::seconds lockRenewalInterval{20};
/// A lock that has not been renewed for this long was left by a window that has ended.
inline constexpr std::chrono::seconds lockLifetime = 6 * lockRenewalInterval;

/// The formats in which releases of Lowbit have written journals.
enum class JournalFormat : std::uint8_t {
    Version1WithoutChecksum, ///< The first release wrote this format.
    Version1WithChecksum,
    Version2, ///< Its record numbers were counted without other boards.
    Version3, ///< Lowbit writes only this format.
};

/// The contents of a journal's file `state.json`, or as much of them as can be read. They describe
/// the user's changes to the "source", which is the text that was opened.
struct JournalState {
    JournalFormat format = JournalFormat::Version3;
    Storage storage{.savedChanges = std::nullopt};
    Changes changes{};
    RecordIndex current = 0;
    /// False if a part of the state is damaged, or cannot be matched to the source.
    bool whole = true;
    /// The name of the file in the journal's folder that holds the copy of the source.
    QString sourceFile{};
    /// The hash that the source had when the journal was written.
    Fingerprint sourceFingerprint{};

    /// Version 1 identified the source and the user's file by their `qHash` values, written as
    /// decimal numbers. Version 2 uses a Fingerprint for each.
    struct Version1Hashes {
        QString ofSource{};
        QString ofFile{};
    };
    Version1Hashes version1Hashes{};
};

/// One window's journal on disk. The folder holds these files:
///
///     source-HASH   a copy of the text that was opened; HASH is the text's fingerprint
///     state.json    the changes to that text, and the name and fingerprint of the user's file
///     lock          shows whether the window's process is still running
///     discarded     an empty file, which exists only if the user has discarded the work
///
/// Every function except the constructors and filePath() waits for the disk, so call them on a
/// background thread.
class JournalFolder {
public:
    /// Picks a new, unique path. The folder does not exist until create() is called.
    JournalFolder();
    explicit JournalFolder(const QString& path) : path_(path) {}

    /// Returns the journal folders of all windows, whether they are running or have ended.
    static std::vector<JournalFolder> all();

    /// Locks the folder. Returns null if a running window holds the lock for longer than `timeout`,
    /// or if the folder does not exist.
    std::shared_ptr<QLockFile> lock(std::chrono::milliseconds timeout = {}) const;
    /// Updates the time of the lock, which the caller must hold. Returns false if another window
    /// has removed the lock because it had not been renewed for the time `lockLifetime`.
    bool renewLock() const;
    bool create() const { return QDir().mkpath(path_); }
    bool isEmpty() const { return QDir(path_).isEmpty(); }
    bool holdsWork() const;
    QDateTime lastWritten() const;
    QString filePath(const QString& name) const { return QDir(path_).filePath(name); }

    /// Stores the contents. Returns a message on failure. If the process is killed at any point,
    /// either the old journal or the new journal is left whole.
    std::optional<QString> write(const Contents& contents) const;
    /// Reads `state.json`. Returns nothing if a later release wrote it in a newer format.
    std::optional<JournalState> read() const;
    /// Deletes `state.json`. The copy of the source stays, because the next write needs it again.
    void forgetWork() const;
    void remove() const { QDir(path_).removeRecursively(); }
    /// Marks the work as discarded by the user. Returns a message on failure.
    std::optional<QString> markDiscarded() const;
    std::optional<QDateTime> whenDiscarded() const;

    friend bool operator==(const JournalFolder&, const JournalFolder&) = default;

private:
    QString path_;
};

} // namespace lowbit
