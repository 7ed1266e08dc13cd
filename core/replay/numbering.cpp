#include "core/replay/numbering.h"

namespace lowbit {
namespace {

/// The first lines that rule each base out.
struct Evidence {
    bool seen = false;
    std::optional<LogLine> zero{};
    std::optional<LogLine> last{}; ///< A 9, or an index of 81.

    /// Returns false if the step is off the board in either base.
    bool add(const Log::Entry& entry) {
        const LoggedStep& step = entry.step;
        const bool isIndex = step.place == LoggedStep::Place::Index;
        const std::size_t size = isIndex ? cellCount : 9;
        const auto [least, most] = std::minmax(step.row, isIndex ? step.row : step.column);
        seen = true;
        if (least == 0 && !zero)
            zero = entry.line;
        if (most == size && !last)
            last = entry.line;
        return most <= size;
    }

    std::optional<LogError> against(std::optional<Base> base) const {
        if (const auto line = base == Base::Zero ? last : base == Base::One ? zero : std::nullopt)
            return LogError{LogError::Cause::OffTheBoard, *line};
        if (zero && last)
            return LogError{LogError::Cause::BothBases, *zero, *last};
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
    for (const Log::Entry& entry : log.entries) {
        const LoggedStep::Place place = entry.step.place;
        if (entry.step.digit > 9)
            return LogError{LogError::Cause::NoSuchDigit, entry.line};
        if (place != LoggedStep::Place::None &&
            !(place == LoggedStep::Place::Name ? names : numbers).add(entry))
            return LogError{LogError::Cause::OffTheBoard, entry.line};
    }
    const std::optional<Base> baseOfNames = numbers.seen ? std::nullopt : base;
    for (const auto& error : {numbers.against(base), names.against(baseOfNames)})
        if (error)
            return *error;

    const Base ofNames = baseOfNames.value_or(names.zero ? Base::Zero : Base::One);
    if (!base && numbers.seen && !numbers.zero && !numbers.last)
        return std::vector<Numbering>{{Base::Zero, ofNames}, {Base::One, ofNames}};
    return std::vector<Numbering>{{base.value_or(numbers.zero ? Base::Zero : Base::One), ofNames}};
}

} // namespace lowbit
