#include "ui/collection/collection_export.h"

#include "core/engine/engine.h"
#include "core/formats/list_writer.h"
#include "core/wording/file_text.h"

#include <QFileInfo>

namespace lowbit {
namespace {

/// Some records of a collection, with only what is needed to solve them.
struct PuzzleBatch {
    std::vector<Givens> puzzles;
    std::vector<bool> isUnreadable;

    void add(const Record& record) {
        puzzles.push_back(record.puzzle.position.givens());
        isUnreadable.push_back(record.error.has_value());
    }
    std::size_t size() const { return puzzles.size(); }
    void clear() {
        puzzles.clear();
        isUnreadable.clear();
    }
};

/// Returns one line of text for each record: its solution, "no solution" or "unreadable". It also
/// counts each record in `tally`.
QByteArray solutionLines(const PuzzleBatch& batch, VerdictTally& tally,
                         const Cancelled& cancelled) {
    QByteArray text;
    auto isUnreadable = batch.isUnreadable.begin();
    for (const Answer& answer : answersOf(batch.puzzles, {.limit = 2, .cancelled = cancelled})) {
        if (*isUnreadable++) {
            ++tally.unreadable;
            text += "unreadable\n";
        } else if (answer.count == 0) {
            ++tally.none;
            text += "no solution\n";
        } else {
            ++(answer.count > 1 ? tally.several : tally.unique);
            text.append(answer.solution.toLine().c_str())
                .append(answer.solution.board().rulesSuffix().c_str())
                .append(answer.count > 1 ? " # one of several\n" : "\n");
        }
    }
    return text;
}

} // namespace

CollectionExport::CollectionExport(Exporter& exporter, Notifier& notifier, QWidget* window,
                                   QObject* parent)
    : QObject(parent), exporter_(&exporter), notifier_(&notifier), window_(window) {
    progressTimer_.setInterval(100);
    connect(&progressTimer_, &QTimer::timeout, this, &CollectionExport::progressed);
    connect(exporter_, &Exporter::writingEnded, this, [this] {
        progressTimer_.stop();
        solutions_.reset();
        emit progressed();
    });
}

void CollectionExport::exportPuzzles(const Contents& contents, std::vector<RecordIndex> indexes) {
    if (!exporter_->canStart())
        return;
    const std::size_t unreadable =
        std::erase_if(indexes, [&](RecordIndex index) { return !contents.isReadable(index); });
    if (indexes.empty()) {
        notifier_->inform(tr("Select some puzzles in the list first."));
        return;
    }
    const auto selection =
        std::make_shared<const Selection>(Selection{contents, std::move(indexes), unreadable});
    askWhereToSave(window_,
                   exporter_->protectingOpenFile(
                       {tr("Export Selected"), tr("selection") + ".txt", writableKinds()}),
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
        ListWriter writer(layout);
        return std::ranges::all_of(selection->indexes, [&](RecordIndex index) {
            const QByteArray text = writer.next(selection->contents.record(index).puzzle);
            return !cancelled() && file.write(text) == text.size();
        });
    };
    losses_.start(findLosses, [=, this](const Losses& losses) {
        const auto proceed = [=, this] { exporter_->write(path, fill); };
        QStringList sentences;
        if (losses.any())
            sentences << tr("This layout would drop %1.").arg(FileText::describe(losses));
        if (selection->unreadable > 0)
            sentences << tr("Unreadable records would be left out: %1.").arg(selection->unreadable);
        if (sentences.isEmpty())
            proceed();
        else
            askQuestion(window_, sentences.join(u' '), {{tr("&Export Anyway"), proceed}});
    });
}

void CollectionExport::exportRatings(const Contents& contents, const CollectionFacts& facts,
                                     const std::vector<RecordIndex>& indexes) {
    // The lambda below gets copied, and there may be a million indexes. With a shared pointer, the
    // indexes are not copied with it.
    const auto records = std::make_shared<const std::vector<RecordIndex>>(indexes);
    const auto fill = [contents, facts, records](QIODevice& file, const Cancelled& cancelled) {
        std::vector<RatedRecord> rows;
        rows.reserve(records->size());
        for (const RecordIndex index : *records)
            rows.push_back({index, facts.of(contents, index).grade});
        return writeRatingsCsv(file, contents, rows, cancelled);
    };
    exporter_->offer(tr("Export Ratings"), tr("ratings") + ".csv", tr("CSV"), fill);
}

void CollectionExport::saveSolutions(const Contents& contents) {
    if (!exporter_->canStart())
        return;
    const QFileInfo file(contents.storage.path);
    const QString name = file.fileName().isEmpty()
                             ? tr("solutions")
                             : tr("%1-solutions").arg(file.completeBaseName());
    askWhereToSave(
        window_,
        exporter_->protectingOpenFile(
            {tr("Save All Solutions"), name + ".txt", {{FileText::name(Layout::Line), "txt"}}}),
        [=, this](const SaveChoice& choice) { writeSolutions(contents, choice.path); });
}

std::optional<RecordIndex> CollectionExport::savedSolutionCount() const {
    return solutions_ ? std::optional(solutions_->written.load()) : std::nullopt;
}

void CollectionExport::writeSolutions(const Contents& contents, const QString& path) {
    if (!exporter_->canStart())
        return;
    solutions_ = std::make_shared<SolutionsProgress>();
    const auto fill = [bytes = contents.source.bytes, changes = contents.changes,
                       progress = solutions_](QIODevice& file, const Cancelled& cancelled) {
        constexpr std::size_t batchSize = 2048;
        PuzzleBatch batch;
        const auto flush = [&] {
            const QByteArray text = solutionLines(batch, progress->tally, cancelled);
            progress->written += static_cast<RecordIndex>(batch.size());
            batch.clear();
            return !cancelled() && file.write(text) == text.size();
        };
        const auto gather = [&](RecordIndex, const Record& record) {
            batch.add(record);
            return batch.size() < batchSize || flush();
        };
        return forEachRecord(bytes, changes, gather) && flush();
    };
    exporter_->write(path, fill, [this, progress = solutions_](const Notifier::Message& message) {
        emit solutionsSaved(message, progress->tally);
    });
    progressTimer_.start();
}

} // namespace lowbit
