#include "app/cli/console.h"
#include "app/cli/pipeline.h"
#include "core/board/canonical.h"
#include "core/board/duplicates.h"
#include "core/formats/list_writer.h"
#include "core/wording/file_text.h"

#include <set>

namespace lowbit::cli {
namespace {

/// Remembers the puzzles seen so far, in order to recognize repeats. It compares canonical forms.
/// Two puzzles have the same canonical form if one can be made from the other by, for example,
/// rotating the board, swapping two bands or renaming the digits.
class Repeats {
public:
    bool isRepeat(const Puzzle& puzzle) {
        const Givens givens = puzzle.position.givens();
        const std::optional<classic::Grid> clues = classic::Grid::from(givens.clues);
        if (clues && !givens.isSukaku())
            return !forms_.insert(canonicalFormOf(*clues).bytes()).second;
        return !others_
                    .insert(identityOf(givens.clues) + (givens.isSukaku() ? givens.toLine() : ""))
                    .second;
    }

private:
    std::set<classic::Grid::Bytes> forms_;
    /// A Sukaku and a puzzle on another board have no canonical form, so only an exact copy is a
    /// repeat.
    std::set<std::string> others_;
};

/// Returns whether the puzzle has progress that would appear in the output in this layout.
bool showsProgress(const Puzzle& puzzle, Layout layout) {
    const Puzzle fresh{Position::startOf(puzzle.position.givens()), puzzle.title};
    return puzzle.isInProgress() && write(puzzle, layout) != write(fresh, layout);
}

Status convert(const Arguments& arguments) {
    const std::optional<Layout> layout = arguments.layout();
    if (!layout)
        throw Failure("convert needs --format");

    const bool unique = arguments.has("unique");
    ListWriter writer(*layout);
    Repeats repeats;
    Losses reported;
    const auto handler = [&](const Batch& batch, Reply& reply) {
        Losses losses = reported;
        for (const Record& record : batch.records) {
            if (record.error) {
                reply.text += writer.nextLine("unreadable");
                continue;
            }
            const bool isRepeat = unique && repeats.isRepeat(record.puzzle);
            if (!isRepeat || record.puzzle.isInProgress())
                losses |= lossesOf(record.puzzle, *layout);
            if (isRepeat && !showsProgress(record.puzzle, *layout))
                continue;
            if (isRepeat)
                reply.complaints << QString("lowbit-cli: note: the puzzle at line %1 is a "
                                            "duplicate, but is kept for its progress")
                                        .arg(record.lines.first);
            reply.text += writer.next(record.puzzle);
        }
        if (losses != std::exchange(reported, losses))
            reply.complaints << "lowbit-cli: note: this layout drops " +
                                    FileText::describe(losses) + "; convert to sdk to keep them";
    };
    return runBatches(arguments, {1, 1024, Wanted::WholeText}, handler);
}

} // namespace

Command convertCommand() {
    return {
        "convert",
        "Print the puzzles in another layout.",
        {formatOption(),
         {"unique",
          "Of the puzzles that have one canonical form, keep the first, and any with progress."}},
        convert};
}

} // namespace lowbit::cli
