#include "core/judge/suite_reader.h"

#include "core/formats/reader.h"

namespace lowbit {

std::variant<Suite, ReadError> readSuite(QIODevice& file, const ReadOptions& options,
                                         Remarks* remarks) {
    Suite suite;
    Reader reader(file, options);
    while (suite.puzzles.size() <= Suite::mostPuzzles) {
        const std::optional<Record> record = reader.next();
        if (!record)
            break;
        if (record->error)
            return *record->error;
        if (record->puzzle.position.isSukaku()) // The judge can pass only clues to a program.
            return ReadError{ReadError::Cause::NotClassic, record->lines.first, 0, "Sukaku"};
        suite.puzzles.push_back(record->puzzle.position.clues);
    }
    if (remarks != nullptr)
        *remarks = reader.remarks();
    return suite;
}

} // namespace lowbit
