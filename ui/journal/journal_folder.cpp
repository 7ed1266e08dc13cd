#include "ui/journal/journal_folder.h"

#include "core/formats/reader.h"
#include "core/formats/writer.h"
#include "ui/document/file_io.h"

#include <QCryptographicHash>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QStandardPaths>
#include <QUuid>

namespace lowbit {
namespace {

constexpr int formatVersion = 3;
constexpr auto stateName = "state.json";
constexpr auto lockName = "lock";
constexpr auto discardedName = "discarded";
constexpr QLatin1String sourcePrefix("source-");

QDir recoveryFolder() {
    return QStandardPaths::writableLocation(QStandardPaths::AppDataLocation) + "/recovery";
}

QString sourceName(const OpenedText& source) {
    return sourcePrefix + source.fingerprint.toHex();
}

QString checksumOf(QJsonObject json) {
    json.remove("checksum");
    return QCryptographicHash::hash(QJsonDocument(json).toJson(QJsonDocument::Compact),
                                    QCryptographicHash::Sha1)
        .toHex();
}

/// Returns whether the checksum is right. The first release of Lowbit wrote no checksum, so a file
/// of version 1 is also accepted without one.
bool isIntact(const QJsonObject& json) {
    return json.contains("checksum") ? json["checksum"] == checksumOf(json) : json["version"] == 1;
}

QJsonObject toJson(const Contents& contents) {
    const auto& [source, storage, changes, current] = contents;
    QJsonObject puzzles;
    for (auto puzzle = changes.puzzles.begin(); puzzle != changes.puzzles.end(); ++puzzle)
        puzzles[QString::number(puzzle.key())] = QString::fromUtf8(write(*puzzle, Layout::Sdk));
    QJsonArray removed;
    for (const RecordIndex index : changes.removed)
        removed.append(qint64{index});
    QJsonObject json{{"version", formatVersion},
                     {"name", storage.name},
                     {"path", storage.path},
                     {"fingerprint", storage.fingerprint.toHex()},
                     {"source", sourceName(source)},
                     {"changes", QJsonObject{{"puzzles", puzzles}, {"removed", removed}}},
                     {"current", qint64{current}}};
    if (storage.method.rewrites())
        json["layout"] = writableLayouts.at(static_cast<std::size_t>(storage.method.layout())).name;
    json["checksum"] = checksumOf(json);
    return json;
}

/// Reads what it can from a `state.json` that is not valid JSON. The file has one field on each
/// line, so every undamaged line can be parsed alone. The list of removed records is lost.
QJsonObject intactFieldsOf(const QByteArray& text) {
    QJsonObject json;
    QJsonObject puzzles;
    for (const QByteArray& line : text.split('\n')) {
        const QJsonObject field =
            QJsonDocument::fromJson('{' + line.chopped(line.endsWith(',') ? 1 : 0) + '}').object();
        for (auto item = field.begin(); item != field.end(); ++item)
            (item->toString().contains("[Puzzle]\n") ? puzzles : json).insert(item.key(), *item);
    }
    json["changes"] = QJsonObject{{"puzzles", puzzles}};
    return json;
}

void readChanges(const QJsonObject& json, JournalState& state) {
    state.whole &= json["puzzles"].isObject() && json["removed"].isArray();
    const QJsonObject puzzles = json["puzzles"].toObject();
    for (auto puzzle = puzzles.begin(); puzzle != puzzles.end(); ++puzzle) {
        bool isNumber = false;
        const RecordIndex index = puzzle.key().toUInt(&isNumber);
        const Record record = readAll(puzzle->toString().toUtf8()).front();
        if (isNumber && index < 2 * firstAdded && !record.error)
            state.changes.puzzles[index] = record.puzzle;
        else
            state.whole = false;
    }
    for (const QJsonValue value : json["removed"].toArray()) {
        const auto index = static_cast<RecordIndex>(value.toInteger(firstAdded));
        if (index < firstAdded && !state.changes.puzzles.contains(index))
            state.changes.removed.insert(index);
        else
            state.whole = false;
    }
}

} // namespace

JournalFolder::JournalFolder()
    : path_(recoveryFolder().filePath(QUuid::createUuid().toString(QUuid::Id128))) {}

std::vector<JournalFolder> JournalFolder::all() {
    std::vector<JournalFolder> folders;
    for (const QFileInfo& entry : recoveryFolder().entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot))
        folders.emplace_back(entry.filePath());
    return folders;
}

std::shared_ptr<QLockFile> JournalFolder::lock(std::chrono::milliseconds timeout) const {
    const auto lock = std::make_shared<QLockFile>(filePath(lockName));
    // We cannot check whether a process on another computer is still running. So a lock file that
    // is older than `lockLifetime` counts as left behind, and may be removed. This is safe for a
    // running process: QLockFile never removes a lock file, however old, while the file system says
    // that a process holds it.
    lock->setStaleLockTime(lockLifetime);
    return lock->tryLock(static_cast<int>(timeout.count())) ? lock : nullptr;
}

bool JournalFolder::renewLock() const {
    QFile file(filePath(lockName));
    if (file.open(QIODevice::ReadWrite | QIODevice::ExistingOnly))
        file.setFileTime(QDateTime::currentDateTime(), QFileDevice::FileModificationTime);
    return file.exists();
}

std::optional<QString> JournalFolder::markDiscarded() const {
    return writeFile(filePath(discardedName), QByteArray());
}

std::optional<QDateTime> JournalFolder::whenDiscarded() const {
    const QFileInfo mark(filePath(discardedName));
    return mark.exists() ? std::optional(mark.lastModified()) : std::nullopt;
}

bool JournalFolder::holdsWork() const {
    return QFile::exists(filePath(stateName));
}

QDateTime JournalFolder::lastWritten() const {
    return QFileInfo(filePath(stateName)).lastModified();
}

void JournalFolder::forgetWork() const {
    QFile::remove(filePath(stateName));
}

std::optional<QString> JournalFolder::write(const Contents& contents) const {
    // The "source" is the copy of the opened text, and state.json contains the name of its file. So
    // we write the source first, then state.json, and delete older sources last. If the process is
    // killed at any moment, state.json still names a file that exists.
    const QString name = sourceName(contents.source);
    if (QFileInfo(filePath(name)).size() != contents.source.bytes.size())
        if (auto error = writeFile(filePath(name), contents.source.bytes))
            return error;
    if (auto error = writeFile(filePath(stateName), QJsonDocument(toJson(contents)).toJson()))
        return error;
    // Delete the older sources, and also the file "discarded". Another computer may have discarded
    // this journal while this computer was asleep.
    for (const QString& other : QDir(path_).entryList({sourcePrefix + '*', discardedName}))
        if (other != name)
            QFile::remove(filePath(other));
    return std::nullopt;
}

std::optional<JournalState> JournalFolder::read() const {
    const QByteArray text = readFile(filePath(stateName)).bytes;
    const QJsonDocument parsed = QJsonDocument::fromJson(text);
    const QJsonObject json = parsed.isObject() ? parsed.object() : intactFieldsOf(text);
    if (json["version"].toInt() > formatVersion)
        return std::nullopt;

    JournalState state{.current = static_cast<RecordIndex>(json["current"].toInteger()),
                       .whole = parsed.isObject() && isIntact(json),
                       .sourceFile = QFileInfo(json["source"].toString()).fileName()};
    if (state.sourceFile.isEmpty())
        state.sourceFile = QDir(path_).entryList({sourcePrefix + '*'}, QDir::Files).value(0);

    const QString sourceHash = state.sourceFile.mid(sourcePrefix.size());
    const QString fileHash = json["fingerprint"].toString();
    if (json["version"] == 2)
        state.format = JournalFormat::Version2;
    if (json["version"] == 1) {
        // A damaged state.json may have lost the line with its checksum. So only valid JSON without
        // a checksum counts as the first release's format.
        state.format = parsed.isObject() && !json.contains("checksum")
                           ? JournalFormat::Version1WithoutChecksum
                           : JournalFormat::Version1WithChecksum;
        state.version1Hashes = {sourceHash, fileHash};
    } else {
        state.sourceFingerprint = Fingerprint::fromHex(sourceHash);
        state.storage.fingerprint = Fingerprint::fromHex(fileHash);
    }

    state.storage.name = json["name"].toString();
    state.storage.path = json["path"].toString();
    for (const LayoutName& name : writableLayouts)
        if (json["layout"] == name.name)
            state.storage.method = SaveMethod::rewriteAs(name.layout);
    if (state.storage.method.splices())
        state.storage.otherTextPath = state.storage.path;
    readChanges(json["changes"].toObject(), state);
    return state;
}

} // namespace lowbit
