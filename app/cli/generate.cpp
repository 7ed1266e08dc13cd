#include "app/cli/command.h"
#include "app/cli/console.h"
#include "app/cli/input.h"
#include "core/formats/board_hints.h"
#include "core/generate/generator.h"
#include "core/wording/pattern_text.h"

#include <QDeadlineTimer>
#include <QRandomGenerator>

namespace lowbit::cli {
namespace {

Board boardOf(const Arguments& arguments) {
    const Rules rules = arguments.rules();
    QStringList sizes;
    for (const int size : Board::sizesFor(rules))
        sizes << QString::number(size);
    const std::optional<Board> board = Board::of(arguments.text("size").toInt(), rules);
    if (!board)
        throw Failure(QString("with %1 rules, --size takes %2, not \"%3\"")
                          .arg(keywordOf(rules), sizes.join(", "), arguments.text("size")));
    for (const char* option : {"level", "technique"})
        if (arguments.has(option) && !board->isClassic())
            throw Failure(QString("--%1 needs ratings, and only the classic 9 by 9 board has them")
                              .arg(option));
    if (arguments.has("pattern") && !board->isClassic())
        throw Failure("--pattern works only on the classic 9 by 9 board");
    return *board;
}

Recipe recipeOf(const Arguments& arguments) {
    constexpr auto symmetries =
        std::to_array<std::string_view>({"rotational", "mirror", "diagonal", "none"});
    Recipe recipe{arguments.has("seed") ? arguments.number("seed", 0)
                                        : QRandomGenerator::system()->generate64(),
                  arguments.keyword<Level>("level", levelKeywords),
                  arguments.keyword<Symmetry>("symmetry", symmetries).value_or(Symmetry::None),
                  arguments.technique()};
    recipe.board = boardOf(arguments);
    if (recipe.technique && !canGenerate(*recipe.technique))
        throw Failure(rowOf(*recipe.technique).isNested()
                          ? "random puzzles hardly ever need nested chains"
                          : "no puzzle needs that technique: an easier one always does the same");
    if (!levelFitsTechnique(recipe))
        throw Failure("that technique is harder than that level");
    if (!arguments.has("pattern"))
        return recipe;
    if (arguments.has("symmetry"))
        throw Failure("a pattern takes no --symmetry");
    const std::vector<Grid> puzzles = puzzlesIn(arguments.text("pattern"), arguments.readOptions());
    if (puzzles.empty())
        throw Failure("--pattern needs a file with a puzzle");
    if (!puzzles.front().board().isClassic())
        throw Failure("--pattern works only on the classic 9 by 9 board");
    recipe.pattern = {puzzles.front().filled()};
    return recipe;
}

Status generate(const Arguments& arguments) {
    if (!arguments.files().isEmpty())
        throw Failure("generate reads no files; --count says how many puzzles to make");
    const std::uint64_t count = arguments.number("count", 0);
    const Recipe recipe = recipeOf(arguments);
    const Layout layout = arguments.layout().value_or(Layout::Line);
    const std::chrono::duration<double> patience(arguments.text("seconds").toDouble());
    if (const bool isInRange = patience.count() > 0 && patience.count() <= 1e6; !isInRange)
        throw Failure("--seconds takes a number above 0, up to a million");
    if (const auto flaw = recipe.pattern ? recipe.pattern->flaw() : std::nullopt) {
        complain("lowbit-cli: " + PatternText::describe(*flaw, recipe.board));
        return Status::Negative;
    }
    const Rules rules = recipe.board.rules();
    if (arguments.has("format") && layout != Layout::Sdk &&
        (rules == Rules::Diagonal || rules == Rules::Windoku))
        complain("lowbit-cli: note: this layout does not name the rules; read it with --rules " +
                 keywordOf(rules) + ", or use --format sdk");
    Generator generator(recipe);
    for (std::uint64_t made = 0; made < count; ++made) {
        const QDeadlineTimer deadline =
            recipe.pattern || arguments.has("seconds")
                ? QDeadlineTimer(std::chrono::ceil<std::chrono::milliseconds>(patience))
                : QDeadlineTimer(QDeadlineTimer::Forever);
        const std::optional<Grid> puzzle = generator.next([&] { return deadline.hasExpired(); });
        if (!puzzle) {
            complain("lowbit-cli: no puzzle found in the time given; --seconds allows more");
            return Status::Negative;
        }
        print((made > 0 ? separatorFor(layout).toByteArray() : QByteArray()) +
              write({{*puzzle}}, layout));
    }
    return Status::Success;
}

} // namespace

Command generateCommand() {
    return {
        "generate",
        "Print new puzzles, one a line unless --format is given.",
        {{"count", "How many (default: 1).", "N", "1"},
         {"size", "4, 6, 8, 9 (the default), 12 or 16. A jigsaw has 4 to 9.", "N", "9"},
         formatOption(),
         {"level", "easy, medium, hard, expert or extreme (default: any).", "L"},
         {"symmetry", "rotational, mirror, diagonal or none (the default).", "S"},
         {"technique", "Only puzzles whose solution uses this technique, such as x-wing.", "NAME"},
         {"pattern", "Put clues in just the cells that this file's first puzzle fills.", "FILE"},
         {"seconds", "The time to find each puzzle (default: 10 with a pattern, else no limit).",
          "N", "10"},
         {"seed", "Makes the run repeatable.", "N"}},
        generate};
}

} // namespace lowbit::cli
