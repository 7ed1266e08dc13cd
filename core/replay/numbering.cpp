#include "core/replay/numbering.h"

namespace lowbit {
namespace {

/// Collects evidence about the base of a log: whether it counts rows and columns from 0 or from 1.
/// A row or column 0 shows that it counts from 0, and a row or column 9 shows that it counts from
/// 1.
struct Evidence {
    bool seen = false;                 ///< True once any step has been added.
    std::optional<std::size_t> zero{}; ///< The index of the first step with a 0.
    std::optional<std::size_t> nine{}; ///< The index of the first step with a 9, or with cell 81.

    /// Records the step. Returns false if its cell is outside the board with either base.
    bool add(const LoggedStep& step, std::size_t index) {
        const bool isIndex = step.place == LoggedStep::Place::Index;
        const std::size_t size = isIndex ? classic::cellCount : 9;
        const auto [least, most] = std::minmax(step.row, isIndex ? step.row : step.column);
        seen = true;
        if (least == 0 && !zero)
            zero = index;
        if (most == size && !nine)
            nine = index;
        return most <= size;
    }

    /// Returns an error if the steps contradict the given base, or contradict each other.
    std::optional<LogError> errorUnder(std::optional<Base> base, const Log& log) const {
        if (const auto index = base == Base::Zero ? nine : base == Base::One ? zero : std::nullopt)
            return LogError{LogError::Cause::OffTheBoard, log.lineOf(*index)};
        if (zero && nine)
            return LogError{LogError::Cause::BothBases, log.lineOf(*zero), log.lineOf(*nine)};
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
        return Cell(static_cast<std::size_t>(step.row - first));
    return Cell(step.row - first, step.column - first);
}

std::variant<std::vector<Numbering>, LogError> Numbering::fitting(const Log& log,
                                                                  std::optional<Base> base) {
    Evidence numbers;
    Evidence names;
    for (std::size_t index = 0; const LoggedStep& step : log.steps) {
        if (step.digit > 9)
            return LogError{LogError::Cause::NoSuchDigit, log.lineOf(index)};
        if (step.place != LoggedStep::Place::None &&
            !(step.place == LoggedStep::Place::Name ? names : numbers).add(step, index))
            return LogError{LogError::Cause::OffTheBoard, log.lineOf(index)};
        ++index;
    }
    const std::optional<Base> baseOfNames = numbers.seen ? std::nullopt : base;
    for (const auto& error : {numbers.errorUnder(base, log), names.errorUnder(baseOfNames, log)})
        if (error)
            return *error;

    const Base ofNames = baseOfNames.value_or(names.zero ? Base::Zero : Base::One);
    if (!base && numbers.seen && !numbers.zero && !numbers.nine)
        return std::vector<Numbering>{{Base::Zero, ofNames}, {Base::One, ofNames}};
    return std::vector<Numbering>{{base.value_or(numbers.zero ? Base::Zero : Base::One), ofNames}};
}

} // namespace lowbit
