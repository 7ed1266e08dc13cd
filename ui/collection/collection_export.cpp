#include "ui/collection/collection_export.h"

#include "core/engine/engine.h"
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

void CollectionExport::exportPuzzles(const Contents& contents, std::vector<RecordIndex> indexes) {
    if (!exporter_->checkFree())
        return;
    std::erase_if(indexes, [&](RecordIndex index) { return !contents.isReadable(index); });
    if (indexes.empty()) {
        notifier_->inform(tr("Select some puzzles in the list first."));
        return;
    }
    const auto selection =
        std::make_shared<const Selection>(Selection{contents, std::move(indexes)});
    askWhereToSave(window_, {tr("Export Selected"), tr("selection") + ".txt", writableKinds()},
                   [this, selection](const SaveChoice& choice) {
                       confirmAndWrite(selection, choice.path,
                                       layoutFor(choice.path, static_cast<Layout>(choice.kind)));
                   });
}

void CollectionExport::confirmAndWrite(const std::shared_ptr<const Selection>& selection,
                                       const QString& path, Layout layout) {
    const auto findLosses = [=](const Cancelled& cancelled) {
        Losses losses;
        for (auto index = selection->indexes.begin();
             index != selection->indexes.end() && !cancelled(); ++index)
            losses |= lossesOf(selection->contents.record(*index).puzzle, layout);
        return losses;
    };
    const auto fill = [=](QIODevice& file, const Cancelled& cancelled) {
        return std::ranges::all_of(selection->indexes, [&](RecordIndex index) {
            const QByteArray text =
                write(selection->contents.record(index).puzzle, layout)
                    .prepend(index == selection->indexes.front() ? "" : separatorFor(layout));
            return !cancelled() && file.write(text) == text.size();
        });
    };
    losses_.start(findLosses, [=, this](const Losses& losses) {
        const auto proceed = [=, this] { exporter_->write(path, fill); };
        if (losses.any())
            askQuestion(window_, tr("This layout would drop %1.").arg(FileText::describe(losses)),
                        {{tr("&Export Anyway"), proceed}});
        else
            proceed();
    });
}

void CollectionExport::exportRatings(const Contents& contents, std::vector<RatedRecord> records) {
    exporter_->offer(
        tr("Export Ratings"), tr("ratings") + ".csv", tr("CSV"),
        [contents, rows = std::move(records)](QIODevice& file, const Cancelled& cancelled) {
            return writeRatingsCsv(file, contents, rows, cancelled);
        });
}

void CollectionExport::exportSolutions(const Contents& contents) {
    const auto fill = [bytes = contents.source.bytes,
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
    exporter_->offer(tr("Export Solutions"), tr("solutions") + ".txt", FileText::name(Layout::Line),
                     fill);
}

} // namespace lowbit
