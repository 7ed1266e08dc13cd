#include "ui/document/opened_text.h"

#include "core/formats/reader.h"

namespace lowbit {
namespace {

constexpr RecordIndex firstBatch = 1000;
/// After the first batch, the loading thread passes a copy of the records to the window each time
/// it has read this many more. A Collection stores its records in blocks of `chunkSize`, and its
/// copies share the blocks. Appending to a shared block that is only partly filled would copy that
/// block. So this number is a multiple of `chunkSize`.
constexpr RecordIndex laterBatch = 16 * Collection::chunkSize;
constexpr RecordIndex mostErrorsBeforeAPuzzle = 100'000;

void readNext(Reader& reader, OpenedText& source) {
    if (const std::optional<Record> record = reader.next()) {
        source.records.append(*record);
    } else {
        source.complete = true;
        source.remarks = reader.remarks();
    }
}

} // namespace

OpenedText OpenedText::start(const QByteArray& bytes, RecordIndex atLeast,
                             const Cancelled& cancelled) {
    OpenedText source{bytes, Fingerprint::lazilyOf(bytes)};
    const Collection& records = source.records;
    const auto wantsMore = [&] {
        return records.size() == records.unreadableCount()
                   ? records.size() < mostErrorsBeforeAPuzzle
                   : records.size() < std::max(firstBatch, atLeast);
    };
    for (Reader reader(bytes, {.cancelled = cancelled}); !source.complete && wantsMore();)
        readNext(reader, source);
    return source;
}

void OpenedText::readRest(const Cancelled& cancelled, const std::function<void()>& progressed) {
    Reader reader(bytes, {.cancelled = cancelled});
    for (RecordIndex skipped = 0; skipped < records.size() && reader.next();)
        ++skipped;
    while (!complete) {
        readNext(reader, *this);
        if (complete || records.size() % laterBatch == 0)
            progressed();
    }
}

std::optional<RecordIndex> OpenedText::firstReadable() const {
    for (RecordIndex index = 0; index < records.size(); ++index)
        if (records.isReadable(index))
            return index;
    return std::nullopt;
}

std::optional<ReadError> OpenedText::firstError() const {
    for (RecordIndex index = 0; records.unreadableCount() > 0 && index < records.size(); ++index)
        if (!records.isReadable(index))
            return records.at(index).error;
    return std::nullopt;
}

} // namespace lowbit
