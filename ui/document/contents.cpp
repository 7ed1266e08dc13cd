#include "ui/document/contents.h"

#include "core/formats/writer.h"

#include <QCoreApplication>

namespace lowbit {

Contents Contents::of(const Puzzle& puzzle, const QString& name) {
    const QByteArray bytes = write(puzzle, Layout::Sdk);
    OpenedText source{
        .bytes = bytes, .fingerprint = Fingerprint::lazilyOf(bytes), .complete = true};
    source.records.append(Record{puzzle, Layout::Sdk});
    return {source, {.name = name, .method = SaveMethod::rewriteAs(Layout::Grid)}};
}

Contents Contents::unsaved(const Puzzle& puzzle, const QString& name) {
    Contents contents = of(puzzle, name);
    contents.storage.savedChanges.reset();
    return contents;
}

Record Contents::record(RecordIndex index) const {
    Record record = index < firstAdded ? source.records.at(index) : Record{};
    record.puzzle = changes.puzzles.value(index, record.puzzle);
    return record;
}

Grid Contents::clues(RecordIndex index) const {
    const auto changed = changes.puzzles.find(index);
    return changed != changes.puzzles.end() ? changed->position.clues : source.records.clues(index);
}

Givens Contents::givens(RecordIndex index) const {
    const auto changed = changes.puzzles.find(index);
    return changed != changes.puzzles.end() ? changed->position.givens()
                                            : source.records.givens(index);
}

bool Contents::isSukaku(RecordIndex index) const {
    return changes.puzzles.contains(index) ? givens(index).isSukaku()
                                           : source.records.isSukaku(index);
}

int Contents::clueCount(RecordIndex index) const {
    const auto changed = changes.puzzles.find(index);
    return changed == changes.puzzles.end() ? source.records.clueCount(index)
                                            : changed->position.clues.filled().size();
}

QByteArray Contents::title(RecordIndex index) const {
    if (const auto changed = changes.puzzles.find(index); changed != changes.puzzles.end())
        return changed->title.toUtf8();
    const QByteArrayView title = source.records.title(index);
    return QByteArray::fromRawData(title.data(), title.size());
}

bool Contents::hasTitles() const {
    return source.records.hasTitles() ||
           std::ranges::any_of(changes.puzzles,
                               [](const Puzzle& puzzle) { return !puzzle.title.isEmpty(); });
}

bool Contents::holds(RecordIndex index) const {
    return index < firstAdded ? index < source.records.size() && !changes.removed.contains(index)
                              : changes.puzzles.contains(index);
}

bool Contents::isReadable(RecordIndex index) const {
    return index >= firstAdded || source.records.isReadable(index);
}

std::vector<RecordIndex> Contents::indexes() const {
    std::vector<RecordIndex> indexes;
    indexes.reserve(size());
    for (RecordIndex index = 0; index < source.records.size(); ++index)
        if (!changes.removed.contains(index))
            indexes.push_back(index);
    indexes.insert(indexes.end(),
                   QMap<RecordIndex, Puzzle>::key_iterator(changes.puzzles.lowerBound(firstAdded)),
                   changes.puzzles.keyEnd());
    return indexes;
}

std::size_t Contents::size() const {
    const auto added = std::distance(changes.puzzles.lowerBound(firstAdded), changes.puzzles.end());
    return static_cast<std::size_t>(source.records.size() + added - changes.removed.size());
}

QString Contents::name() const {
    return storage.name.isEmpty() ? QCoreApplication::translate("Document", "Untitled")
                                  : storage.name;
}

void Contents::remove(const std::vector<RecordIndex>& removed) {
    for (const RecordIndex index : removed) {
        changes.puzzles.remove(index);
        if (index < firstAdded)
            changes.removed.insert(index);
    }
    selectNearestReadable();
}

void Contents::selectNearestReadable() {
    std::vector<RecordIndex> left = indexes();
    std::erase_if(left, [this](RecordIndex index) { return !isReadable(index); });
    if (left.empty())
        changes.puzzles.insert(current = nextAdded(), {});
    else
        current = *std::lower_bound(left.begin(), left.end() - 1, current);
}

} // namespace lowbit
