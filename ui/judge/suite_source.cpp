#include "ui/judge/suite_source.h"

#include "core/judge/suite_reader.h"
#include "core/wording/board_text.h"
#include "core/wording/file_text.h"

#include <QFileInfo>

namespace lowbit {

SuiteSource SuiteSource::builtIn() {
    return SuiteSource([](const Cancelled&) { return Suite::builtIn(); });
}

SuiteSource SuiteSource::ofFile(const QString& path) {
    return SuiteSource([path](const Cancelled& cancelled) -> Result {
        const auto failure = [&](const QString& cause) {
            return tr("Could not read %1: %2.").arg(QFileInfo(path).fileName(), cause);
        };
        QFile file(path);
        if (file.exists() && !QFileInfo(file).isFile())
            return failure(tr("it is not an ordinary file"));
        if (!file.open(QIODevice::ReadOnly))
            return failure(file.errorString());
        const std::variant<Suite, ReadError> read = readSuite(file, {.cancelled = cancelled});
        if (const auto* error = std::get_if<ReadError>(&read))
            return failure(FileText::describe(*error));
        return std::get<Suite>(read);
    });
}

SuiteSource SuiteSource::ofRecords(const Contents& contents,
                                   const std::vector<RecordIndex>& records) {
    return SuiteSource([=](const Cancelled&) -> Result {
        const auto isSukaku = [&](RecordIndex record) {
            return contents.holds(record) && contents.isSukaku(record);
        };
        if (std::ranges::any_of(records, isSukaku))
            return tr("A program is given only the clues, so it cannot be judged on a Sukaku.");
        Suite suite;
        for (const RecordIndex record : records)
            if (suite.puzzles.size() <= Suite::mostPuzzles && contents.holds(record) &&
                contents.isReadable(record))
                suite.puzzles.push_back(contents.record(record).puzzle.position.clues);
        return suite;
    });
}

SuiteSource::Result SuiteSource::read(const Cancelled& cancelled) const {
    Result result = read_(cancelled);
    const auto* suite = std::get_if<Suite>(&result);
    if (suite != nullptr && suite->puzzles.empty())
        return tr("There is no puzzle to judge it on.");
    if (suite != nullptr && suite->puzzles.size() > Suite::mostPuzzles)
        return tr("The judge takes at most %1 puzzles. Filter the list, or choose a smaller file.")
            .arg(BoardText::number(Suite::mostPuzzles));
    return result;
}

} // namespace lowbit
