#include "ui/collection/exporter.h"

#include "core/engine/engine.h"
#include "ui/files/saver.h"
#include "ui/wording/file_text.h"

#include <QFileInfo>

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

void Exporter::exportPuzzles(const std::vector<RecordIndex>& indexes) {
    const auto puzzles = std::make_shared<const Collection>(document_->contents().extract(indexes));
    if (puzzles->size() == 0) {
        banner_->inform(tr("Select some puzzles in the list first."));
        return;
    }
    const auto choice =
        askWhereToSave(banner_, tr("Export Selected"), tr("selection") + ".txt", writableKinds());
    if (!choice)
        return;
    const Layout layout = layoutFor(choice->path, static_cast<Layout>(choice->kind));
    Losses losses;
    for (RecordIndex index = 0; index < puzzles->size(); ++index)
        losses |= lossesOf(puzzles->at(index).puzzle, layout);
    if (losses.any() &&
        !askQuestion(banner_, tr("This layout would drop %1.").arg(FileText::describe(losses)),
                     {tr("&Export Anyway")}))
        return;

    run(choice->path, [puzzles, layout](QIODevice& file, const Cancelled& cancelled) {
        for (RecordIndex index = 0; index < puzzles->size(); ++index) {
            const QByteArray text = write(puzzles->at(index).puzzle, layout)
                                        .prepend(index == 0 ? "" : separatorFor(layout));
            if (cancelled() || file.write(text) != text.size())
                return false;
        }
        return true;
    });
}

void Exporter::exportSolutions() {
    const QString path = askWhereToSave(banner_, tr("Export Solutions"), tr("solutions") + ".txt",
                                        FileText::name(Layout::Line));
    if (path.isEmpty())
        return;
    run(path, [bytes = document_->source().bytes, changes = document_->contents().changes](
                  QIODevice& file, const Cancelled& cancelled) {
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
    });
}

void Exporter::run(const QString& path, std::function<bool(QIODevice&, const Cancelled&)> fill) {
    const QString name = QFileInfo(path).fileName();
    banner_->inform(tr("Writing %1…").arg(name), {{tr("Cancel"), [this] { worker_.cancel(); }}});
    worker_.add([this, path, name, fill = std::move(fill)](const Worker::Job& job) {
        const auto error =
            writeFile(path, [&](QIODevice& file) { return fill(file, job.cancellation()); });
        job.reply([this, name, error] {
            error ? banner_->warn(*error) : banner_->inform(tr("Exported %1.").arg(name));
        });
    });
}

} // namespace lowbit
