#include "core/formats/collection.h"

namespace lowbit {

void Collection::append(const Record& record) {
    if (size_ % chunkSize == 0)
        chunks_.emplace_back().entries.reserve(size_ == 0 ? 0 : chunkSize);
    Chunk& chunk = chunks_.last();
    const Position& position = record.puzzle.position;
    const std::optional<classic::Grid> small = classic::Grid::from(position.clues);
    if (!small || record.error || record.puzzle.isInProgress() || !position.excluded.isBlank())
        chunk.unusual.insert(size_, record);
    if (!record.puzzle.title.isEmpty()) {
        chunk.titles += record.puzzle.title.toUtf8();
        hasTitles_ = true;
    }

    const classic::Grid::Bytes cells = small.value_or(classic::Grid()).bytes();
    // A count of one byte lets the compiler add up sixteen cells at a time.
    std::uint8_t clueCount = 0;
    for (const std::uint8_t cell : cells)
        clueCount = static_cast<std::uint8_t>(clueCount + (cell != 0 ? 1 : 0));
    Entry entry{static_cast<std::uint32_t>(record.lines.first),
                static_cast<std::uint32_t>(record.lines.last),
                static_cast<std::uint32_t>(record.titleLine),
                static_cast<std::uint32_t>(chunk.titles.size()),
                {},
                small ? clueCount : onOtherBoard,
                record.layout,
                !record.error};
    for (std::size_t index = 0; index < 40; ++index)
        entry.clues[index] = static_cast<std::uint8_t>(cells[index] | cells[index + 40] << 4);
    entry.clues[40] = cells[80];
    chunk.entries.append(entry);
    ++size_;
    unreadableCount_ += record.error ? 1U : 0U;
}

qsizetype Collection::sizeInBytes() const {
    qsizetype bytes = size_ * qsizetype{sizeof(Entry)};
    for (const Chunk& chunk : chunks_)
        bytes += chunk.titles.size() + chunk.unusual.size() * qsizetype{sizeof(Record)};
    return bytes;
}

Record Collection::at(RecordIndex index) const {
    const QMap<RecordIndex, Record>& unusual = chunkOf(index).unusual;
    if (const auto found = unusual.find(index); found != unusual.end())
        return *found;
    const Entry& packed = entry(index);
    return {{{clues(index)}, QString::fromUtf8(title(index))},
            packed.layout,
            {packed.firstLine, packed.lastLine},
            packed.titleLine};
}

Givens Collection::givens(RecordIndex index) const {
    const QMap<RecordIndex, Record>& unusual = chunkOf(index).unusual;
    const auto found = unusual.find(index);
    return found != unusual.end() ? found->puzzle.position.givens() : clues(index);
}

Grid Collection::clues(RecordIndex index) const {
    if (entry(index).clueCount == onOtherBoard)
        return chunkOf(index).unusual.find(index)->puzzle.position.clues;
    const auto& packed = entry(index).clues;
    classic::Grid::Bytes cells;
    for (std::size_t at = 0; at < 40; ++at) {
        cells[at] = packed[at] & 0xF;
        cells[at + 40] = packed[at] >> 4;
    }
    cells[80] = packed[40];
    return classic::Grid(cells);
}

QByteArrayView Collection::title(RecordIndex index) const {
    const qsizetype start = index % chunkSize == 0 ? 0 : entry(index - 1).titleEnd;
    return QByteArrayView(chunkOf(index).titles).sliced(start, entry(index).titleEnd - start);
}

} // namespace lowbit
