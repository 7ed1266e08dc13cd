#include "app/cli/command.h"
#include "app/cli/console.h"
#include "app/cli/input.h"
#include "core/listing/code_listing.h"
#include "core/wording/board_text.h"

namespace lowbit::cli {
namespace {

Board boardOfFirstPuzzle(const QString& file) {
    Input input({file}, {}, Wanted::Clues);
    for (Batch batch; input.read(batch, 1);) {
        if (!batch.complaints.isEmpty())
            throw Failure(batch.complaints.first());
        if (!batch.records.empty())
            return batch.records.front().puzzle.position.board();
    }
    throw Failure(file + ": there is no puzzle to take the board from");
}

/// Returns the board that the options and the puzzle file describe together.
Board boardToList(const Arguments& arguments) {
    const QStringList files = arguments.files();
    if (files.size() > 1)
        throw Failure("listing takes its board from one file");
    const Board read = files.isEmpty() ? Board() : boardOfFirstPuzzle(files.first());
    const int size = arguments.has("size")
                         ? static_cast<int>(arguments.number("size", 4, largestSize))
                         : read.size();
    const Rules rules = arguments.keyword<Rules>("rules", rulesKeywords).value_or(read.rules());
    if (!files.isEmpty() &&
        (size != read.size() || (rules != read.rules() && read.rules() != Rules::Classic)))
        throw Failure(QString("%1: its board is %2, which does not fit --size or --rules")
                          .arg(files.first(), BoardText::name(read)));
    if (!read.regionFaults().empty())
        throw Failure(files.first() + ": " +
                      BoardText::describe(read.regionFaults().front(), read));
    if (size == read.size() && rules == read.rules())
        return read;
    if (rules == Rules::Jigsaw)
        throw Failure("a jigsaw's program contains its regions; name a file that holds the jigsaw");
    if (const std::optional<Board> board = Board::of(size, rules))
        return board->withSymbols(read.symbols());
    QStringList sizes;
    for (const int each : Board::sizesFor(rules))
        sizes << QString::number(each);
    throw Failure(QString("these rules have no board of size %1, only of size %2")
                      .arg(size)
                      .arg(sizes.join(", ")));
}

Status listing(const Arguments& arguments) {
    const auto language = arguments.keyword<Language>("language", languageKeywords);
    constexpr std::array<std::string_view, 2> styles{"bitmask", "plain"};
    const ListingStyle style =
        arguments.keyword<ListingStyle>("style", styles).value_or(ListingStyle::Bitmask);
    if (style == ListingStyle::Plain && !hasPlainListing(arguments.strategy()))
        throw Failure("only the strategies sequential and mrv have a plain listing");
    print(wholeListing(arguments.strategy(), language.value_or(Language::Cpp),
                       boardToList(arguments), style,
                       arguments.has("all") ? Goal::AllSolutions : Goal::FirstSolution));
    return Status::Success;
}

} // namespace

Command listingCommand() {
    return {
        .name = "listing",
        .summary = "Print a strategy's recursive solver as a whole program.",
        .options = {strategyOption("mrv"),
                    {"language", "cpp (the default), python or pseudocode.", "L"},
                    {"style", "bitmask (the default), or plain for a loop over the digits.", "S"},
                    {"all", "Make the program count all solutions."},
                    {"size", "The size of the board: 4, 6, 8, 9 (the default), 12 or 16.", "N"},
                    {"rules", "classic (the default), diagonal or windoku.", "R"}},
        .run = listing,
        .operands = "[FILE]",
        .operandsHelp = "A puzzle file. The program is for the board of its first puzzle.",
        .readsPuzzleFiles = false};
}

} // namespace lowbit::cli
