#include "core/formats/collection.h"

#include <algorithm>

namespace lowbit {

void Collection::append(const Record& record) {
    const Position& position = record.puzzle.position;
    if (record.error || position.hasEntries() || position.hasMarks() ||
        record.puzzle.played.count() > 0)
        unusual_.emplace(size(), record);
    if (!record.puzzle.title.isEmpty())
        titles_ += record.puzzle.title.toUtf8();

    const Grid::Bytes& cells = position.clues.bytes();
    Entry entry{static_cast<std::uint32_t>(record.lines.first),
                static_cast<std::uint32_t>(record.lines.last),
                static_cast<std::uint32_t>(record.titleLine),
                static_cast<std::uint32_t>(titles_.size()),
                {},
                static_cast<std::uint8_t>(81 - std::ranges::count(cells, 0)),
                record.layout,
                !record.error};
    for (std::size_t index = 0; index < 40; ++index)
        entry.clues[index] = static_cast<std::uint8_t>(cells[index] | cells[index + 40] << 4);
    entry.clues[40] = cells[80];
    entries_.push_back(entry);
}

void Collection::append(const Collection& more) {
    for (const auto& [index, record] : more.unusual_)
        unusual_.emplace(size() + index, record);
    for (Entry entry : more.entries_) {
        entry.titleEnd += static_cast<std::uint32_t>(titles_.size());
        entries_.push_back(entry);
    }
    titles_ += more.titles_;
}

Record Collection::at(RecordIndex index) const {
    if (const auto found = unusual_.find(index); found != unusual_.end())
        return found->second;
    const Entry& entry = entries_[index];
    return {{{clues(index)}, QString::fromUtf8(title(index))},
            entry.layout,
            {entry.firstLine, entry.lastLine},
            entry.titleLine};
}

Grid Collection::clues(RecordIndex index) const {
    const auto& packed = entries_[index].clues;
    Grid::Bytes cells;
    for (std::size_t at = 0; at < 40; ++at) {
        cells[at] = packed[at] & 0xF;
        cells[at + 40] = packed[at] >> 4;
    }
    cells[80] = packed[40];
    return Grid(cells);
}

QByteArrayView Collection::title(RecordIndex index) const {
    const qsizetype start = index == 0 ? 0 : entries_[index - 1].titleEnd;
    return QByteArrayView(titles_).sliced(start, entries_[index].titleEnd - start);
}

} // namespace lowbit
