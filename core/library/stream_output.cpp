#include "core/library/stream_output.h"

#include <ostream>
#include <utility>

namespace lowbit {

std::ostream& operator<<(std::ostream& out, Rating rating) {
    return out << rating.toString();
}

std::ostream& operator<<(std::ostream& out, Level level) {
    return out << levelKeywords.at(static_cast<std::size_t>(level));
}

std::ostream& operator<<(std::ostream& out, Technique technique) {
    return out << rowOf(technique).name;
}

std::ostream& operator<<(std::ostream& out, Grade grade) {
    return out << grade.rating << " (" << grade.rating.level() << "): " << grade.technique;
}

std::ostream& operator<<(std::ostream& out, const Deduction& deduction) {
    out << deduction.technique;
    if (const std::optional<Candidate> placement = deduction.placement)
        out << ": place " << placement->digit.value() << " in " << placement->cell.name();
    const char* separator = ": remove ";
    for (const auto [cell, digit] : deduction.eliminations.list())
        out << std::exchange(separator, ", ") << digit.value() << " from " << cell.name();
    return out;
}

std::ostream& operator<<(std::ostream& out, LogicStatus status) {
    switch (status) {
    case LogicStatus::Found:
        return out << "found";
    case LogicStatus::AlreadySolved:
        return out << "already solved";
    case LogicStatus::ClashingClues:
        return out << "clashing clues";
    case LogicStatus::NoSolution:
        return out << "no solution";
    case LogicStatus::SeveralSolutions:
        return out << "several solutions";
    case LogicStatus::Mistake:
        return out << "mistake";
    case LogicStatus::GaveUp:
        break;
    }
    return out << "gave up";
}

std::ostream& operator<<(std::ostream& out, const RatingResult& result) {
    return result.grade ? out << *result.grade : out << result.status;
}

std::ostream& operator<<(std::ostream& out, const HintResult& result) {
    if (result.deduction)
        return out << *result.deduction;
    out << result.status;
    const char* separator = " in ";
    for (const Cell cell : result.mistakes)
        out << std::exchange(separator, ", ") << cell.name();
    return out;
}

} // namespace lowbit
