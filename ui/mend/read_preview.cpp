#include "ui/mend/survey.h"

#include "core/formats/token.h"

namespace lowbit {

Survey Survey::of(const QByteArray& text, const Cancelled& cancelled) {
    Survey survey;
    const auto account = [&survey](LineNumber, LineRole role) { survey.roles.push_back(role); };
    for (const Record& record : readAll(text, {.cancelled = cancelled, .account = account})) {
        if (!record.error && survey.puzzles++ == 0 && !survey.error)
            survey.shown = record.puzzle.position;
        if (!record.error || survey.error)
            continue;
        const ReadError& error = survey.error.emplace(*record.error);
        const bool isOfWholeGrid = error.cause == ReadError::Cause::RowsInGrid ||
                                   error.cause == ReadError::Cause::LooseGrid;
        survey.faulty = isOfWholeGrid ? record.lines : LineSpan{error.line, error.line};
        survey.shown = {};
        for (std::size_t index = 0;
             const QChar character : QStringView(error.cells).left(cellCount)) {
            const Cell cell(index++);
            if (isClue(character))
                survey.shown.clues.set(cell, Digit(character.digitValue()));
        }
    }
    if (survey.error && survey.error->cause == ReadError::Cause::TwoReadings) {
        for (const QString& layout : survey.error->text.split(u' ')) {
            const std::vector<Record> records =
                readAll(text, {.only = layout, .cancelled = cancelled});
            if (std::ranges::none_of(records,
                                     [](const Record& record) { return record.error.has_value(); }))
                survey.choices.push_back({layout, records});
        }
    }
    return survey;
}

} // namespace lowbit
