#include "ui/collection/collection_export.h"

#include "core/engine/engine.h"
#include "ui/files/saver.h"
#include "ui/wording/file_text.h"

namespace lowbit {
namespace {

QByteArray solutionLines(const std::vector<Record>& records, const Cancelled& cancelled) {
    std::vector<Grid> puzzles;
    for (const Record& record : records)
        puzzles.push_back(record.puzzle.position.clues);
    QByteArray text;
    auto record = records.begin();
    for (const Answer& answer : solveAll(puzzles, {.limit = 2, .cancelled = cancelled})) {
        if ((record++)->error)
            text += "unreadable\n";
        else if (answer.count == 0)
            text += "no solution\n";
        else
            text.append(answer.solution.toLine())
                .append(answer.count > 1 ? " # one of several\n" : "\n");
    }
    return text;
}

} // namespace

void CollectionExport::puzzles(Exporter& exporter, const Contents& contents,
                               const std::vector<RecordIndex>& indexes) {
    if (!exporter.isFree())
        return;
    const auto puzzles = std::make_shared<const Collection>(contents.extract(indexes));
    if (puzzles->size() == 0) {
        exporter.banner().inform(tr("Select some puzzles in the list first."));
        return;
    }
    const auto choice = askWhereToSave(&exporter.banner(), tr("Export Selected"),
                                       tr("selection") + ".txt", writableKinds());
    if (!choice)
        return;
    const Layout layout = layoutFor(choice->path, static_cast<Layout>(choice->kind));
    Losses losses;
    for (RecordIndex index = 0; index < puzzles->size(); ++index)
        losses |= lossesOf(puzzles->at(index).puzzle, layout);
    if (losses.any() &&
        !askQuestion(&exporter.banner(),
                     tr("This layout would drop %1.").arg(FileText::describe(losses)),
                     {tr("&Export Anyway")}))
        return;

    exporter.write(choice->path, [puzzles, layout](QIODevice& file, const Cancelled& cancelled) {
        for (RecordIndex index = 0; index < puzzles->size(); ++index) {
            const QByteArray text = write(puzzles->at(index).puzzle, layout)
                                        .prepend(index == 0 ? "" : separatorFor(layout));
            if (cancelled() || file.write(text) != text.size())
                return false;
        }
        return true;
    });
}

void CollectionExport::solutions(Exporter& exporter, const Contents& contents) {
    const auto fill = [bytes = contents.source->bytes,
                       changes = contents.changes](QIODevice& file, const Cancelled& cancelled) {
        constexpr std::size_t batchSize = 2048;
        std::vector<Record> batch;
        const auto flush = [&] {
            const QByteArray text = solutionLines(std::exchange(batch, {}), cancelled);
            return !cancelled() && file.write(text) == text.size();
        };
        const auto gather = [&](RecordIndex, const Record& record) {
            batch.push_back(record);
            return batch.size() < batchSize || flush();
        };
        return forEachRecord(bytes, changes, gather) && flush();
    };
    exporter.offer(tr("Export Solutions"), tr("solutions") + ".txt", FileText::name(Layout::Line),
                   fill);
}

} // namespace lowbit
