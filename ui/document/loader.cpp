#include "ui/document/loader.h"

#include "core/formats/reader.h"
#include "ui/wording/file_text.h"

#include <QFileInfo>

namespace lowbit {
namespace {

constexpr qint64 smallText = 64 << 10; ///< Read without a worker, as it takes no time.
constexpr RecordIndex firstBatch = 1000;
constexpr RecordIndex laterBatch = 20'000;

QString readFile(Source& source) {
    QFile file(source.path);
    const QFileInfo info(file);
    if (info.exists() && !info.isFile())
        return Loader::tr("it is not an ordinary file");
    if (info.size() > largestFile)
        return Loader::tr("it is larger than %1 MB; lowbit-cli takes files of any size")
            .arg(largestFile >> 20);
    if (file.open(QIODevice::ReadOnly))
        source.bytes = file.readAll();
    source.fingerprint = qHash(source.bytes);
    return file.error() == QFile::NoError ? QString() : file.errorString();
}

/// Reads a batch, and on to the first readable puzzle. Returns what is wrong if there is none.
QString readStart(Source& source, const Cancelled& cancelled) {
    constexpr RecordIndex mostErrorsBeforeAPuzzle = 100'000;
    Reader reader(source.bytes, cancelled);
    Collection& records = source.records;
    while (!source.complete && source.unreadable < mostErrorsBeforeAPuzzle &&
           (records.size() < firstBatch || records.size() == source.unreadable)) {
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

Loader::Loader(Document& document) : document_(&document) {
    connect(document_, &Document::sourceChanged, this, &Loader::resume);
    // A file that arrives late must not replace what was typed in the meantime.
    connect(document_, &Document::statusChanged, this, [this] { opener_.cancel(); });
}

void Loader::open(const QString& path) {
    const QFileInfo info(path);
    load(readFile, {.name = info.fileName(), .path = info.absoluteFilePath()}, info.size());
}

void Loader::openText(const QByteArray& bytes, const QString& name) {
    load([](Source&) { return QString(); }, {.bytes = bytes, .name = name, .saved = std::nullopt},
         bytes.size());
}

void Loader::load(std::function<QString(Source&)> fetch, Source source, qint64 size) {
    const auto read = [fetch = std::move(fetch),
                       source = std::move(source)](const Cancelled& cancelled) {
        std::pair<Source, QString> result{source, {}};
        result.second = fetch(result.first);
        if (result.second.isEmpty())
            result.second = readStart(result.first, cancelled);
        return result;
    };
    if (size <= smallText) {
        auto [loaded, problem] = read(neverCancelled);
        install(std::move(loaded), problem);
        return;
    }
    opener_.start([this, read](const Worker::Job& job) {
        job.reply(
            [this, result = read(job.cancellation())] { install(result.first, result.second); });
    });
}

void Loader::install(Source source, const QString& problem) {
    if (!problem.isEmpty()) {
        emit failed(tr("Could not open %1: %2.").arg(source.name, problem));
        return;
    }
    Contents contents{std::make_shared<Source>(std::move(source))};
    while (!contents.isReadable(contents.current))
        ++contents.current;
    document_->replace(contents, tr("Open"));
    emit opened(contents.source->path);
    if (contents.source->complete)
        emit finished();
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
