#include "core/scan/transcript.h"

#include "core/engine/engine.h"
#include "core/scan/handwriting.h"
#include "core/scan/typed_entries.h"

#include <queue>

#include <algorithm>
#include <cmath>

namespace lowbit {
namespace {

/// A "reading" is one opinion about what a cell holds, such as "the clue 7". A reading with a lower
/// probability than this is never chosen.
constexpr Probability leastLikely = 0.01F;
/// If the rules of Sudoku suggest that a cell may be misread, the cell is marked as doubtful unless
/// its reading has at least this probability.
constexpr Probability verySure = 0.99F;

Position firstReadingOf(const Readings& readings) {
    Position position;
    for (const Cell cell : classic::allCells)
        (readings[cell].looksLikeAClue() ? position.clues : position.entries)
            .set(cell, readings[cell].likeliest());
    return position;
}

/// Returns the probability that the cell really holds what the position says.
Probability confidenceIn(const Position& position, Cell cell, const CellReading& reading) {
    if (const auto clue = position.clues[cell])
        return reading.digits[*clue] * (1 - reading.entry);
    if (const auto entry = position.entries[cell])
        return reading.digits[*entry] * reading.entry;
    return reading.blank;
}

/// Another way to read a cell that shows a digit.
struct Alternative {
    Cell cell;
    std::optional<Digit> clue;
    std::optional<Digit> entry;
    /// How unlikely this reading is: log(p / q), where p is the probability of the cell's most
    /// likely reading, and q is the probability of this reading.
    float surprise = 0;

    void applyTo(Position& position) const {
        position.clues.set(cell, clue);
        position.entries.set(cell, entry);
    }
};

/// Returns the alternatives that would change the clues, most likely first.
std::vector<Alternative> alternativesTo(const Position& seen, const Readings& readings) {
    std::vector<Alternative> alternatives;
    for (const Cell cell : seen.digits().filled()) {
        const CellReading& reading = readings[cell];
        const auto offer = [&](std::optional<Digit> clue, std::optional<Digit> entry,
                               Probability chance) {
            if (chance >= leastLikely && clue != seen.clues[cell])
                alternatives.push_back(
                    {cell, clue, entry, std::log(confidenceIn(seen, cell, reading) / chance)});
        };
        for (const Digit digit : classic::allDigits)
            offer(digit, {}, reading.digits[digit] * (1 - reading.entry));
        offer({}, reading.likeliest(), (1 - reading.blank) * reading.entry);
        offer({}, {}, reading.blank);
    }
    std::ranges::stable_sort(alternatives, {}, &Alternative::surprise);
    return alternatives;
}

/// Tries sets of alternatives, most likely first, until the clues have exactly one solution.
/// Returns nothing if no likely set achieves that.
std::optional<Position> likeliestPuzzle(const Position& seen, const Readings& readings) {
    constexpr int mostTries = 3000;
    constexpr float mostSurprise = 9;
    struct Trial {
        float surprise;
        Position position;
        CellSet changed;
        /// The index of the first alternative that may still be added to this set. Alternatives are
        /// added only in the order of their indexes, so no set is tried twice.
        std::size_t next;

        bool operator<(const Trial& other) const { return surprise > other.surprise; }
    };
    const std::vector<Alternative> alternatives = alternativesTo(seen, readings);
    std::priority_queue<Trial> trials;
    trials.push({0, seen, {}, 0});
    for (int tries = 0; tries < mostTries && !trials.empty(); ++tries) {
        const Trial trial = trials.top();
        trials.pop();
        if (solve(trial.position.clues, 2).count == 1)
            return trial.position;
        for (std::size_t index = trial.next; index < alternatives.size(); ++index) {
            const Alternative& one = alternatives[index];
            Trial further{trial.surprise + one.surprise, trial.position,
                          trial.changed | CellSet{one.cell}, index + 1};
            if (further.surprise > mostSurprise || trials.size() > mostTries * 4UL)
                break;
            one.applyTo(further.position);
            if (!trial.changed.contains(one.cell))
                trials.push(further);
        }
    }
    return std::nullopt;
}

/// Replaces each entry by the solution's digit if the picture gives that digit a probability of at
/// least 0.1. Any other wrong entry is the player's own mistake, and is kept. Returns the cells of
/// these wrong entries.
CellSet favourRightEntries(Position& position, const Readings& readings) {
    const Grid solution = solve(position.clues).solution;
    CellSet wrong;
    for (const Cell cell : position.entries.filled()) {
        if (readings[cell].chanceOf(solution[cell]) >= 1 - sure)
            position.entries.set(cell, solution[cell]);
        else if (position.entries[cell] != solution[cell])
            wrong.insert(cell);
    }
    return wrong;
}

} // namespace

CellSet Transcript::changed() const {
    CellSet cells;
    for (const Cell cell : classic::allCells)
        if (position.clues[cell] != firstReading.clues[cell] ||
            position.entries[cell] != firstReading.entries[cell])
            cells.insert(cell);
    return cells;
}

Transcript transcribe(const Readings& readings) {
    Readings weighed = adjustedForHandwriting(readings);
    adjustForTypedEntries(weighed);
    const Position seen = firstReadingOf(weighed);
    const std::optional<Position> puzzle = likeliestPuzzle(seen, weighed);

    Transcript transcript{puzzle.value_or(seen), seen};
    const CellSet suspects =
        puzzle ? favourRightEntries(transcript.position, weighed) : Board().cellSet();
    const auto confidence = [&](Cell cell) {
        return confidenceIn(transcript.position, cell, weighed[cell]);
    };
    transcript.doubtful = transcript.changed() | transcript.position.clues.clashes();
    for (const Cell cell : classic::allCells)
        if (confidence(cell) < (suspects.contains(cell) ? verySure : sure))
            transcript.doubtful.insert(cell);
    // Published puzzles have one solution, so some cell was probably misread. Mark the least
    // certain cell.
    if (!puzzle && transcript.doubtful.empty())
        transcript.doubtful.insert(std::ranges::min(classic::allCells, {}, confidence));
    return transcript;
}

std::optional<Transcript> transcribeIfAPuzzle(const Readings& readings) {
    constexpr int fewestDigits = 8;
    const Grid digits = likeliestDigits(readings);
    const int clear = clearDigitsIn(readings);
    if (clear < fewestDigits || 2 * clear <= digits.filled().size())
        return std::nullopt;
    // In a table of random digits, about half of the digits clash. So we accept the grid only if
    // fewer than a third of its clues clash.
    const Transcript transcript = transcribe(readings);
    const Grid& clues = transcript.position.clues;
    return 3 * clues.clashes().size() < clues.filled().size() ? std::optional(transcript)
                                                              : std::nullopt;
}

} // namespace lowbit
