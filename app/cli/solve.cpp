#include "app/cli/pipeline.h"
#include "core/search/search.h"

namespace lowbit::cli {
namespace {

Status solve(const Arguments& arguments) {
    const auto strategy =
        static_cast<Strategy>(arguments.choice("strategy", {"mrv", "sequential"}));
    const std::optional<Layout> format = arguments.layout();
    return runBatches(arguments.files(), {arguments.threads(), 16},
                      [&](const Batch& batch, Reply& reply) {
                          bool first = batch.startsOutput;
                          for (const Record& record : batch.records) {
                              const Layout layout = format.value_or(
                                  record.layout == Layout::Matrix ? Layout::Matrix : Layout::Line);
                              if (!std::exchange(first, false))
                                  reply.text += separatorFor(layout);
                              if (record.error) {
                                  reply.text += "unreadable\n";
                                  continue;
                              }
                              Search search(record.puzzle.position.clues, strategy);
                              search.runTo();
                              if (search.outcome() == Outcome::Solved) {
                                  reply.text += write({{search.grid()}}, layout);
                              } else {
                                  reply.text += "no solution\n";
                                  reply.status = std::max(reply.status, Status::Negative);
                              }
                          }
                      });
}

} // namespace

Command solveCommand() {
    return {"solve",
            "Print a solution of each puzzle, or \"no solution\".",
            {{"strategy", "mrv (the default) or sequential.", "S", "mrv"},
             formatOption(),
             threadsOption()},
            solve};
}

} // namespace lowbit::cli
