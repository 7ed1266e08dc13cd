#include "app/cli/command.h"
#include "app/cli/console.h"
#include "core/listing/code_listing.h"

namespace lowbit::cli {
namespace {

Status listing(const Arguments& arguments) {
    if (!arguments.files().isEmpty())
        throw Failure("listing reads no files");
    const auto language = arguments.keyword<Language>("language", languageKeywords);
    print(wholeListing(arguments.strategy(), language.value_or(Language::Cpp)));
    return Status::Success;
}

} // namespace

Command listingCommand() {
    return {.name = "listing",
            .summary = "Print a strategy's recursive solver as a whole program.",
            .options = {strategyOption("mrv"),
                        {"language", "cpp (the default), python or pseudocode.", "L"}},
            .run = listing,
            .readsPuzzleFiles = false};
}

} // namespace lowbit::cli
