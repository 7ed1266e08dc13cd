#include "core/search/trace.h"

#include "app/cli/console.h"
#include "app/cli/pipeline.h"
#include "core/search/search.h"
#include "core/wording/board_text.h"

namespace lowbit::cli {
namespace {

void printSteps(Search& search, StepCount first, StepCount count) {
    constexpr std::size_t bufferSize = 1 << 16;
    search.runTo(first - 1);
    const Board board = search.board();
    std::string lines;
    const auto addSolution = [&] {
        if (search.goal() == Goal::AllSolutions && search.atSolution())
            lines += "solution " + search.grid().toLine() + '\n';
    };
    if (first == 1)
        addSolution(); // The clues may fill the grid.
    for (; count > 0 && !search.finished(); --count) {
        lines += traceLine(search.step(), board) + '\n';
        addSolution();
        if (lines.size() > bufferSize)
            print(std::exchange(lines, {}));
    }
    print(lines);
}

std::string summaryOf(Search& search) {
    search.runTo();
    const std::string result = search.goal() == Goal::AllSolutions
                                   ? std::to_string(search.solutions())
                               : search.atSolution() ? search.grid().toLine()
                                                     : "none";
    return result + ' ' + std::to_string(search.placements()) + ' ' +
           std::to_string(search.undos()) + '\n';
}

Status trace(const Arguments& arguments) {
    const Strategy strategy = arguments.strategy();
    const StepCount first = arguments.number("from", 1);
    const StepCount count = arguments.has("steps") ? arguments.number("steps", 0) : endlessSteps;
    const Goal goal = arguments.has("all") ? Goal::AllSolutions : Goal::FirstSolution;
    const bool summary = arguments.has("summary");
    const bool headers = arguments.has("headers");

    const auto handler = [&](const Record& record, Reply& reply) {
        const Givens puzzle = record.puzzle.position.givens();
        Search search(puzzle, strategy, goal);
        if (search.outcome() == Outcome::ClashingClues)
            reply.complaints << QString("lowbit-cli: the puzzle at line %1 has no steps: %2")
                                    .arg(record.lines.first)
                                    .arg(BoardText::clash(search.grid()));
        if (headers)
            print("# " + puzzle.toLine() + '\n');
        if (summary)
            reply.text += summaryOf(search);
        else
            printSteps(search, first, count);
    };
    // With the default Workload, `{}`, one thread handles one record at a time. The handler can
    // therefore print the steps itself, and the output stays in order.
    return runBatches(arguments, {}, eachRecord(handler));
}

} // namespace

Command traceCommand() {
    return {"trace",
            "Print the steps of the backtracking search.",
            {strategyOption("mrv"),
             {"all", "Go on after each solution, and print it as \"solution CELLS\"."},
             {"headers", "Print \"# PUZZLE\" before each puzzle's steps."},
             {"from", "The first step to print, counting from 1.", "N", "1"},
             {"steps", "How many steps to print at most.", "N"},
             {"summary", "Print only SOLUTION PLACEMENTS UNDOS for each puzzle. With --all, the "
                         "number of solutions comes first."}},
            trace};
}

} // namespace lowbit::cli
