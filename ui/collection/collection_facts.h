#pragma once

#include "core/board/duplicates.h"
#include "core/diagnosis/diagnosis.h"
#include "core/logic/logic.h"
#include "ui/document/contents.h"

namespace lowbit {

/// What is known about one puzzle so far.
struct PuzzleFacts {
    /// The progress of grading the puzzle, which means finding its rating and its hardest
    /// technique.
    enum class Grading : std::uint8_t {
        NotStarted,
        /// The puzzle needs the slowest technique, nested chains, which has not been tried yet. So
        /// the level is Extreme, but the rating is still unknown.
        AwaitsNestedChains,
        Done,
    };

    std::optional<Verdict> verdict{};
    Grading grading = Grading::NotStarted;
    /// Only a classic puzzle with blanks and exactly one solution gets a grade.
    std::optional<Grade> grade{};

    bool awaitsNesting() const { return grading == Grading::AwaitsNestedChains; }
    std::optional<Level> level() const {
        return grade             ? grade->rating.level()
               : awaitsNesting() ? std::optional(Level::Extreme)
                                 : std::nullopt;
    }
};

/// What is known about all the puzzles of a collection. A copy is cheap, does not change with the
/// original, and may be passed to another thread.
struct CollectionFacts {
    /// The facts about the opened file's records, without the user's changes.
    QList<PuzzleFacts> records;
    /// The facts about edited and added puzzles. The map's key is keyOf() the puzzle.
    QMap<std::string, PuzzleFacts> changed;

    static std::string keyOf(const Givens& puzzle) {
        return puzzle.board().isClassic() ? puzzle.toLine()
                                          : identityOf(puzzle.clues) + puzzle.toLine();
    }
    PuzzleFacts of(const Contents& contents, RecordIndex index) const {
        const auto& puzzles = contents.changes.puzzles;
        if (const auto puzzle = puzzles.find(index); puzzle != puzzles.end())
            return changed.value(keyOf(puzzle->position.givens()));
        return index < records.size() && contents.isReadable(index) ? records[index]
                                                                    : PuzzleFacts{};
    }
};

} // namespace lowbit
