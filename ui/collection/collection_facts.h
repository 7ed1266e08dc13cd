#pragma once

#include "core/diagnosis/diagnosis.h"
#include "core/logic/logic.h"
#include "ui/document/contents.h"

namespace lowbit {

/// What is known about one puzzle so far.
struct PuzzleFacts {
    /// How far the grading of a puzzle has come.
    enum class Grading : std::uint8_t {
        NotStarted,
        AwaitsNestedChains, ///< The level is Extreme, but the exact grade is still unknown.
        Done,
    };

    std::optional<Verdict> verdict{};
    Grading grading = Grading::NotStarted;
    /// Only a puzzle with blanks and exactly one solution gets a grade.
    std::optional<Grade> grade{};

    bool awaitsNesting() const { return grading == Grading::AwaitsNestedChains; }
    std::optional<Level> level() const {
        return grade             ? grade->rating.level()
               : awaitsNesting() ? std::optional(Level::Extreme)
                                 : std::nullopt;
    }
};

/// What is known about all the puzzles of a collection. Like Contents, this struct is a value. A
/// copy is cheap, and may be passed to another thread.
struct CollectionFacts {
    /// The facts about the source's records, without the user's changes.
    QList<PuzzleFacts> records;
    /// The facts about edited and added puzzles. The key is Givens::toLine().
    QMap<std::string, PuzzleFacts> changed;

    PuzzleFacts of(const Contents& contents, RecordIndex index) const {
        const auto& puzzles = contents.changes.puzzles;
        if (const auto puzzle = puzzles.find(index); puzzle != puzzles.end())
            return changed.value(puzzle->position.givens().toLine());
        return index < records.size() && contents.isReadable(index) ? records[index]
                                                                    : PuzzleFacts{};
    }
};

} // namespace lowbit
