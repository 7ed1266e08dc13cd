#include "core/replay/numbering.h"

namespace lowbit {
namespace {

/// Collects evidence about the base of a log: whether it counts rows and columns from 0 or from 1.
/// A row or column 0 shows that it counts from 0, and the board's size as a row or
/// column shows that it counts from 1.
struct Evidence {
    bool seen = false;                 ///< True once any step has been added.
    std::optional<std::size_t> zero{}; ///< The index of the first step with a 0.
    /// The index of the first step with the highest number. On the classic board, that is 9, or
    /// cell 81.
    std::optional<std::size_t> highest{};

    /// Records the step. Returns false if its cell is outside the board with either base.
    bool add(const LoggedStep& step, std::size_t index, int side) {
        const bool isIndex = step.place == LoggedStep::Place::Index;
        const int size = isIndex ? side * side : side;
        const int least = isIndex ? step.index() : std::min(step.row, step.column);
        const int most = isIndex ? step.index() : std::max(step.row, step.column);
        seen = true;
        if (least == 0 && !zero)
            zero = index;
        if (most == size && !highest)
            highest = index;
        return most <= size;
    }

    /// Returns an error if the steps contradict the given base, or contradict each other.
    std::optional<LogError> errorUnder(std::optional<Base> base, const Log& log,
                                       const Board& board) const {
        if (const auto index = base == Base::Zero  ? highest
                               : base == Base::One ? zero
                                                   : std::nullopt)
            return LogError{LogError::Cause::OffTheBoard, log.lineOf(*index)};
        if (zero && highest)
            return LogError{LogError::Cause::BothBases, log.lineOf(*zero), log.lineOf(*highest),
                            board};
        return std::nullopt;
    }
};

} // namespace

std::optional<Cell> Numbering::cellOf(const LoggedStep& step) const {
    const int first =
        (step.place == LoggedStep::Place::Name ? names : numbers) == Base::One ? 1 : 0;
    if (step.place == LoggedStep::Place::None)
        return std::nullopt;
    if (step.place == LoggedStep::Place::Index)
        return Cell((step.index() - first) / size, (step.index() - first) % size);
    return Cell(step.row - first, step.column - first);
}

std::variant<std::vector<Numbering>, LogError>
Numbering::fitting(const Log& log, const Board& board, std::optional<Base> base) {
    const int size = board.size();
    Evidence numbers;
    Evidence names;
    for (std::size_t index = 0; const LoggedStep& step : log.steps) {
        if (step.digit > size)
            return LogError{LogError::Cause::NoSuchDigit, log.lineOf(index), 0, board};
        if (step.place != LoggedStep::Place::None &&
            !(step.place == LoggedStep::Place::Name ? names : numbers).add(step, index, size))
            return LogError{LogError::Cause::OffTheBoard, log.lineOf(index)};
        ++index;
    }
    const std::optional<Base> baseOfNames = numbers.seen ? std::nullopt : base;
    for (const auto& error :
         {numbers.errorUnder(base, log, board), names.errorUnder(baseOfNames, log, board)})
        if (error)
            return *error;

    const Base ofNames = baseOfNames.value_or(names.zero ? Base::Zero : Base::One);
    if (!base && numbers.seen && !numbers.zero && !numbers.highest)
        return std::vector<Numbering>{{Base::Zero, ofNames, size}, {Base::One, ofNames, size}};
    return std::vector<Numbering>{
        {base.value_or(numbers.zero ? Base::Zero : Base::One), ofNames, size}};
}

} // namespace lowbit
