// libFuzzer's entry point. For any input, the reader must not crash, and must report a LineRole for
// each line, in order. Writing a puzzle and reading it again must give the same position. splice(),
// which writes changed puzzles into the original text, must not crash either.

#include "core/formats/reader.h"
#include "core/formats/splice.h"

#include <cstdlib>

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace lowbit;
    const QByteArray bytes(reinterpret_cast<const char*>(data), static_cast<qsizetype>(size));
    Collection records;
    LineNumber accounted = 0;
    const auto account = [&accounted](LineNumber line, LineRole) {
        if (line != ++accounted)
            std::abort();
    };
    for (const Record& record : readAll(bytes, {.account = account})) {
        records.append(record);
        const std::vector<Record> again = readAll(write(record.puzzle, Layout::Sdk));
        if (!record.error &&
            (again.size() != 1 || again.front().puzzle.position != record.puzzle.position))
            std::abort();
    }
    if (records.size() == 0)
        std::abort();
    splice(bytes, records, {{{0, {}}, {firstAdded, {}}}, {}});
    return 0;
}
