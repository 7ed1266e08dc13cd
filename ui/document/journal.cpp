#include "ui/document/journal.h"

#include "core/formats/reader.h"
#include "ui/document/write_file.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QStandardPaths>
#include <QUuid>

namespace lowbit {
namespace {

constexpr int formatVersion = 1;
constexpr int delayMilliseconds = 250;
constexpr auto stateName = "state.json";
constexpr auto lockName = "lock";

QDir recoveryFolder() {
    return QStandardPaths::writableLocation(QStandardPaths::AppDataLocation) + "/recovery";
}

QJsonObject toJson(const Changes& changes) {
    QJsonObject puzzles;
    for (auto puzzle = changes.puzzles.begin(); puzzle != changes.puzzles.end(); ++puzzle)
        puzzles[QString::number(puzzle.key())] = QString::fromUtf8(write(*puzzle, Layout::Sdk));
    QJsonArray removed;
    for (const RecordIndex index : changes.removed)
        removed.append(qint64{index});
    return {{"puzzles", puzzles}, {"removed", removed}};
}

Changes changesIn(const QJsonObject& json) {
    Changes changes;
    const QJsonObject puzzles = json["puzzles"].toObject();
    for (auto puzzle = puzzles.begin(); puzzle != puzzles.end(); ++puzzle)
        changes.puzzles[puzzle.key().toUInt()] =
            readAll(puzzle->toString().toUtf8()).front().puzzle;
    for (const QJsonValue index : json["removed"].toArray())
        changes.removed.insert(static_cast<RecordIndex>(index.toInteger()));
    return changes;
}

std::optional<Orphan> orphanIn(const QDir& folder) {
    QFile file(folder.filePath(stateName));
    const QJsonObject json =
        QJsonDocument::fromJson(file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray())
            .object();
    if (json["version"] != formatVersion)
        return std::nullopt;
    Source source{.name = json["name"].toString(),
                  .path = json["path"].toString(),
                  .saved = std::nullopt,
                  .fingerprint =
                      static_cast<std::size_t>(json["fingerprint"].toString().toULongLong())};
    for (const LayoutName& name : writableLayouts)
        if (json["layout"] == name.name)
            source.layout = name.layout;
    return Orphan{folder.path(),
                  QFileInfo(file).lastModified(),
                  source,
                  folder.filePath(json["source"].toString()),
                  changesIn(json["changes"].toObject()),
                  static_cast<RecordIndex>(json["current"].toInteger())};
}

/// The source goes first and old ones last, so that a kill at any point leaves a whole journal.
std::optional<QString> store(const QDir& folder, QJsonObject state, const QByteArray& source,
                             const Changes& changes) {
    const QString sourceName = QString("source-%1").arg(qHash(source));
    if (!folder.exists(sourceName))
        if (auto error = writeFile(folder.filePath(sourceName), source))
            return error;
    state["source"] = sourceName;
    state["changes"] = toJson(changes);
    if (auto error = writeFile(folder.filePath(stateName), QJsonDocument(state).toJson()))
        return error;
    for (const QString& name : folder.entryList({"source-*"}))
        if (name != sourceName)
            QFile::remove(folder.filePath(name));
    return std::nullopt;
}

} // namespace

Journal::Journal(const Document& document)
    : document_(&document),
      folder_(recoveryFolder().filePath(QUuid::createUuid().toString(QUuid::Id128))),
      lock_(folder_.filePath(lockName)) {
    delay_.setSingleShot(true);
    delay_.setInterval(delayMilliseconds);
    connect(&delay_, &QTimer::timeout, this, [this] { write(); });
    connect(document_, &Document::statusChanged, this, [this] {
        released_ = false;
        if (!delay_.isActive()) // Steady typing must not put it off.
            delay_.start();
    });
}

Journal::~Journal() {
    worker_.reset();
    lock_.unlock();
    if (released_ || !document_->isModified())
        folder_.removeRecursively();
}

void Journal::write(const QString& replaced) {
    if (!document_->isModified()) {
        if (lock_.isLocked())
            worker_->add(
                [path = folder_.filePath(stateName)](const Worker::Job&) { QFile::remove(path); });
        return;
    }
    if (!lock_.isLocked() && folder_.mkpath("."))
        lock_.tryLock();

    const Source& source = document_->source();
    QJsonObject state{{"version", formatVersion},
                      {"name", source.name},
                      {"path", source.path},
                      {"fingerprint", QString::number(source.fingerprint)},
                      {"current", qint64{document_->contents().current}}};
    if (source.layout)
        state["layout"] = writableLayouts.at(static_cast<std::size_t>(*source.layout)).name;
    worker_->add([this, path = folder_.path(), state, replaced, bytes = source.bytes,
                  changes = document_->contents().changes](const Worker::Job& job) {
        const std::optional<QString> error = store(path, state, bytes, changes);
        if (!error && !replaced.isEmpty())
            QDir(replaced).removeRecursively();
        job.reply([this, error] {
            if (!std::exchange(hasFailed_, error.has_value()) && error)
                emit failed(tr("Unsaved work is not protected against a crash.") + ' ' + *error);
        });
    });
}

std::vector<Orphan> Journal::orphans() {
    std::vector<Orphan> orphans;
    for (const QFileInfo& entry :
         recoveryFolder().entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot, QDir::NoSort)) {
        QDir folder(entry.filePath());
        QLockFile lock(folder.filePath(lockName));
        lock.setStaleLockTime(0); // Only the death of its process frees a lock, never its age.
        if (folder.isEmpty() || !lock.tryLock())
            continue;
        if (!folder.exists(stateName))
            folder.removeRecursively();
        else if (auto orphan = orphanIn(folder))
            orphans.push_back(std::move(*orphan));
    }
    std::ranges::sort(orphans, [](const Orphan& a, const Orphan& b) { return a.when > b.when; });
    return orphans;
}

void Journal::discard(const Orphan& orphan) {
    QDir(orphan.folder).removeRecursively();
}

void Journal::takeOver(const Orphan& orphan) {
    write(orphan.folder);
}

} // namespace lowbit
