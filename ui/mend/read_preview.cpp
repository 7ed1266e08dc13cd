#include "ui/mend/read_preview.h"

#include "core/formats/token.h"

namespace lowbit {

ReadPreview ReadPreview::of(const QByteArray& text, const Cancelled& cancelled) {
    ReadPreview preview;
    const auto account = [&preview](LineNumber, LineRole role) { preview.roles.push_back(role); };
    for (const Record& record : readAll(text, {.cancelled = cancelled, .account = account})) {
        if (!record.error && preview.puzzles++ == 0 && !preview.error)
            preview.shown = record.puzzle.position;
        if (!record.error || preview.error)
            continue;
        const ReadError& error = preview.error.emplace(*record.error);
        const bool isOfWholeGrid = error.cause == ReadError::Cause::RowsInGrid ||
                                   error.cause == ReadError::Cause::LooseGrid;
        preview.faulty = isOfWholeGrid ? record.lines : LineSpan{error.line, error.line};
        preview.shown = {};
        for (std::size_t index = 0;
             const QChar character : QStringView(error.cells).left(classic::cellCount)) {
            const Cell cell(index++);
            if (isDigit1To9(character))
                preview.shown.clues.set(cell, Digit(character.digitValue()));
        }
    }
    if (preview.error) {
        for (const QString& layout : preview.error->choices()) {
            const std::vector<Record> records =
                readAll(text, {.only = layout, .cancelled = cancelled});
            if (std::ranges::none_of(records,
                                     [](const Record& record) { return record.error.has_value(); }))
                preview.choices.push_back({layout, records});
        }
    }
    return preview;
}

} // namespace lowbit
