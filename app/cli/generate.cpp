#include "app/cli/command.h"
#include "app/cli/console.h"
#include "core/generate/generator.h"

#include <QRandomGenerator>

namespace lowbit::cli {
namespace {

Status generate(const Arguments& arguments) {
    constexpr auto symmetries =
        std::to_array<std::string_view>({"rotational", "mirror", "diagonal", "none"});
    if (!arguments.files().isEmpty())
        throw Failure("generate reads no files; --count says how many puzzles to make");
    const std::uint64_t count = arguments.number("count", 0);
    Generator generator(
        {arguments.has("seed") ? arguments.number("seed", 0)
                               : QRandomGenerator::system()->generate64(),
         arguments.keyword<Level>("level", levelKeywords),
         arguments.keyword<Symmetry>("symmetry", symmetries).value_or(Symmetry::None)});
    for (std::uint64_t made = 0; made < count; ++made)
        print(generator.next().value_or(Grid{}).toLine() + '\n');
    return Status::Success;
}

} // namespace

Command generateCommand() {
    return {"generate",
            "Print new puzzles, one a line.",
            {{"count", "How many (default: 1).", "N", "1"},
             {"level", "easy, medium, hard, expert or extreme (default: any).", "L"},
             {"symmetry", "rotational, mirror, diagonal or none (the default).", "S"},
             {"seed", "Makes the run repeatable.", "N"}},
            generate};
}

} // namespace lowbit::cli
