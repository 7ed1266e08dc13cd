#include "core/judge/suite_reader.h"

#include "core/formats/reader.h"

namespace lowbit {

std::variant<Suite, ReadError> readSuite(QIODevice& file, const Cancelled& cancelled) {
    Suite suite;
    Reader reader(file);
    while (suite.puzzles.size() <= Suite::mostPuzzles && !cancelled()) {
        const std::optional<Record> record = reader.next();
        if (!record)
            break;
        if (record->error)
            return *record->error;
        suite.puzzles.push_back(record->puzzle.position.clues);
    }
    return suite;
}

} // namespace lowbit
