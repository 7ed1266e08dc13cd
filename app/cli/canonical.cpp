#include "core/board/canonical.h"

#include "app/cli/pipeline.h"

namespace lowbit::cli {
namespace {

Status canonical(const Arguments& arguments) {
    const auto handler = [](const Record& record, Reply& reply) {
        const std::optional<classic::Grid> clues =
            classic::Grid::from(record.puzzle.position.clues);
        if (!clues || record.puzzle.position.isSukaku()) {
            reply.text += "unreadable\n";
            reply.complaints << QString("lowbit-cli: the puzzle at line %1 %2")
                                    .arg(record.lines.first)
                                    .arg(clues ? "is a Sukaku, and only clues have a canonical form"
                                               : "is on another board, and only the classic 9 by 9 "
                                                 "board has a canonical form");
            reply.status = Status::Trouble;
            return;
        }
        const auto form = canonicalFormOf(*clues).characters();
        reply.text.append(form.data(), classic::cellCount).append('\n');
    };
    return runBatches(arguments, {arguments.threads(), 256}, eachRecord(handler));
}

} // namespace

Command canonicalCommand() {
    return {"canonical",
            "Print each puzzle's smallest form, however it is turned, shuffled or relabelled.",
            {threadsOption()},
            canonical};
}

} // namespace lowbit::cli
