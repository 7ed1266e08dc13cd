#include "app/cli/console.h"
#include "app/cli/pipeline.h"
#include "core/board/canonical.h"
#include "ui/wording/file_text.h"

#include <set>

namespace lowbit::cli {
namespace {

Status convert(const Arguments& arguments) {
    const std::optional<Layout> layout = arguments.layout();
    if (!layout)
        throw Failure("convert needs --format");

    Losses reported;
    bool first = true;
    std::set<Grid::Bytes> seen;
    const auto isRepeat = [&, unique = arguments.has("unique")](const Record& record) {
        return unique && !record.error &&
               !seen.insert(canonicalFormOf(record.puzzle.position.clues).bytes()).second;
    };
    return runBatches(
        arguments, {1, 1024, Wanted::Everything}, [&](const Batch& batch, Reply& reply) {
            Losses losses = reported;
            for (const Record& record : batch.records) {
                if (isRepeat(record))
                    continue;
                if (!std::exchange(first, false))
                    reply.text += separatorFor(*layout);
                reply.text += record.error ? "unreadable\n" : write(record.puzzle, *layout);
                if (!record.error)
                    losses |= lossesOf(record.puzzle, *layout);
            }
            if (losses != std::exchange(reported, losses))
                reply.complaints << "lowbit-cli: note: this layout drops " +
                                        FileText::describe(losses) + "; sdk keeps everything";
        });
}

} // namespace

Command convertCommand() {
    return {"convert",
            "Print the puzzles in another layout.",
            {formatOption(),
             {"unique", "Keep only the first of the puzzles that have one canonical form."}},
            convert};
}

} // namespace lowbit::cli
