#include "ui/document/loader.h"

#include "core/formats/reader.h"
#include "ui/wording/file_text.h"

#include <QFileInfo>

namespace lowbit {
namespace {

constexpr qint64 smallText = 64 << 10; ///< Read without a worker, as it takes no time.
constexpr RecordIndex firstBatch = 1000;
constexpr RecordIndex laterBatch = 20'000;

QString readFile(const QString& path, QByteArray& bytes) {
    QFile file(path);
    const QFileInfo info(file);
    if (info.exists() && !info.isFile())
        return Loader::tr("it is not an ordinary file");
    if (info.size() > largestFile)
        return Loader::tr("it is larger than %1 MB; lowbit-cli takes files of any size")
            .arg(largestFile >> 20);
    if (file.open(QIODevice::ReadOnly))
        bytes = file.readAll();
    return file.error() == QFile::NoError ? QString() : file.errorString();
}

/// Reads a batch, and on to the first readable puzzle. Returns what is wrong if there is none.
QString readStart(Source& source, RecordIndex atLeast, const Cancelled& cancelled) {
    constexpr RecordIndex mostErrorsBeforeAPuzzle = 100'000;
    Reader reader(source.bytes, cancelled);
    Collection& records = source.records;
    while (
        !source.complete && source.unreadable < mostErrorsBeforeAPuzzle &&
        (records.size() < std::max(firstBatch, atLeast) || records.size() == source.unreadable)) {
        const std::optional<Record> record = reader.next();
        source.complete = !record;
        if (record) {
            records.append(*record);
            source.unreadable += record->error ? 1U : 0U;
        }
    }
    if (records.size() > source.unreadable)
        return {};
    return FileText::describe(records.at(0).error.value_or(ReadError{}));
}

} // namespace

/// What to load, and what to make of it.
struct Loader::Order {
    Contents contents;
    QString file{}; ///< Where the source's bytes are, unless it has them.
    std::function<void()> done{};

    /// Runs on either thread, while nothing else has the source. Returns what went wrong.
    QString read(const Cancelled& cancelled) const {
        Source& source = *contents.source;
        if (const QString problem = file.isEmpty() ? QString() : readFile(file, source.bytes);
            !problem.isEmpty())
            return problem;
        if (file == source.path)
            source.fingerprint = qHash(source.bytes);
        RecordIndex reach = 0;
        for (const RecordIndex index : contents.changes.puzzles.keys() +
                                           contents.changes.removed.values() +
                                           QList{contents.current})
            reach = index < firstAdded ? std::max(reach, index + 1) : reach;
        const QString problem = readStart(source, reach, cancelled);
        return problem.isEmpty() && source.records.size() < reach ? tr("its journal is damaged")
                                                                  : problem;
    }
};

Loader::Loader(Document& document) : document_(&document) {
    connect(document_, &Document::sourceChanged, this, &Loader::resume);
    // A file that arrives late must not replace what was typed in the meantime.
    connect(document_, &Document::statusChanged, this, [this] { opener_.cancel(); });
}

void Loader::open(const QString& path) {
    const QFileInfo info(path);
    const Source source{.name = info.fileName(), .path = info.absoluteFilePath()};
    load({{std::make_shared<Source>(source)}, source.path}, info.size());
}

void Loader::openText(const QByteArray& bytes, const QString& name) {
    load({{std::make_shared<Source>(Source{.bytes = bytes, .name = name, .saved = std::nullopt})}},
         bytes.size());
}

void Loader::restore(const Orphan& orphan, const std::function<void()>& done) {
    load({{std::make_shared<Source>(orphan.source), orphan.changes, orphan.current},
          orphan.sourceFile,
          done},
         QFileInfo(orphan.sourceFile).size());
}

void Loader::load(Order order, qint64 size) {
    if (size <= smallText) {
        install(order, order.read(neverCancelled));
        return;
    }
    opener_.start([this, order = std::move(order)](const Worker::Job& job) {
        job.reply(
            [this, order, problem = order.read(job.cancellation())] { install(order, problem); });
    });
}

void Loader::install(const Order& order, const QString& problem) {
    Contents contents = order.contents;
    if (!problem.isEmpty()) {
        emit failed(tr("Could not open %1: %2.").arg(contents.source->name, problem));
        return;
    }
    while (!contents.isReadable(contents.current))
        ++contents.current;
    document_->replace(contents, tr("Open"));
    emit opened(contents.source->path);
    if (contents.source->complete)
        emit finished();
    if (order.done) {
        document_->undoStack().clear(); // One undo must not throw recovered work away.
        order.done();
    }
}

void Loader::resume() {
    const Source& source = document_->source();
    reader_.cancel();
    setLoading(!source.complete);
    if (source.complete)
        return;
    reader_.start(
        [this, bytes = source.bytes, known = source.records.size()](const Worker::Job& job) {
            Reader reader(bytes, job.cancellation());
            for (RecordIndex skipped = 0; skipped < known && reader.next();)
                ++skipped;
            for (bool complete = false; !complete;) {
                auto batch = std::make_shared<Collection>();
                while (!complete && batch->size() < laterBatch) {
                    const std::optional<Record> record = reader.next();
                    complete = !record;
                    if (record)
                        batch->append(*record);
                }
                job.reply([this, batch, complete] {
                    document_->append(*batch, complete);
                    setLoading(!complete);
                    if (complete)
                        emit finished();
                });
            }
        });
}

void Loader::cancel() {
    reader_.cancel();
    setLoading(false);
}

void Loader::setLoading(bool loading) {
    if (std::exchange(loading_, loading) != loading)
        emit loadingChanged();
}

} // namespace lowbit
