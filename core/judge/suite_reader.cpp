#include "core/judge/suite_reader.h"

#include "core/formats/reader.h"

namespace lowbit {

std::variant<Suite, ReadError> readSuite(QIODevice& file, const ReadOptions& options) {
    Suite suite;
    Reader reader(file, options);
    while (suite.puzzles.size() <= Suite::mostPuzzles) {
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
