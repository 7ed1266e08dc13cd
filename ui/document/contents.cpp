#include "ui/document/contents.h"

namespace lowbit {

Contents Contents::of(const Puzzle& puzzle, const QString& name) {
    auto source = std::make_shared<Source>(Source{.bytes = write(puzzle, Layout::Sdk),
                                                  .complete = true,
                                                  .name = name,
                                                  .layout = Layout::Grid});
    source->records.append(Record{puzzle, Layout::Sdk});
    return {std::move(source)};
}

Record Contents::record(RecordIndex index) const {
    Record record = index < firstAdded ? source->records.at(index) : Record{};
    record.puzzle = changes.puzzles.value(index, record.puzzle);
    return record;
}

int Contents::clueCount(RecordIndex index) const {
    const auto changed = changes.puzzles.find(index);
    return changed == changes.puzzles.end() ? source->records.clueCount(index)
                                            : changed->position.clues.filled().size();
}

QByteArray Contents::title(RecordIndex index) const {
    if (const auto changed = changes.puzzles.find(index); changed != changes.puzzles.end())
        return changed->title.toUtf8();
    const QByteArrayView title = source->records.title(index);
    return QByteArray::fromRawData(title.data(), title.size());
}

bool Contents::hasTitles() const {
    return source->records.hasTitles() ||
           std::ranges::any_of(changes.puzzles,
                               [](const Puzzle& puzzle) { return !puzzle.title.isEmpty(); });
}

Collection Contents::extract(const std::vector<RecordIndex>& indexes) const {
    Collection records;
    for (const RecordIndex index : indexes)
        if (isReadable(index))
            records.append(record(index));
    return records;
}

bool Contents::isReadable(RecordIndex index) const {
    return index >= firstAdded || source->records.isReadable(index);
}

std::vector<RecordIndex> Contents::indexes() const {
    std::vector<RecordIndex> indexes;
    indexes.reserve(size());
    for (RecordIndex index = 0; index < source->records.size(); ++index)
        if (!changes.removed.contains(index))
            indexes.push_back(index);
    indexes.insert(indexes.end(),
                   QMap<RecordIndex, Puzzle>::key_iterator(changes.puzzles.lowerBound(firstAdded)),
                   changes.puzzles.keyEnd());
    return indexes;
}

std::size_t Contents::size() const {
    const auto added = std::distance(changes.puzzles.lowerBound(firstAdded), changes.puzzles.end());
    return static_cast<std::size_t>(source->records.size() + added - changes.removed.size());
}

} // namespace lowbit
