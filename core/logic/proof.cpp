// proof.h defines cases and nested proofs, with an example.

#include "core/logic/proof.h"

#include <algorithm>

namespace lowbit {
namespace {

/// Calls `visit` with each earlier line that `line` may use, nearest first, until `visit` returns
/// false.
template <typename Visit>
void forEachKnown(const std::vector<ProofLine>& lines, LineIndex line, const Visit& visit) {
    for (int depth = lines[line].depth; line > 0;) {
        if (lines[line].depth == depth && lines[line].reason == ProofLine::Reason::Assumed) {
            if (depth-- == 0)
                return;
            --line; // Skips the line that the nested proof is proving, which is not known yet.
        }
        if (lines[--line].depth == depth && !visit(line))
            return;
    }
}

} // namespace

std::vector<LineIndex> Proof::sourcesOf(LineIndex line) const {
    std::vector<Claim> missing = lines[line].premises;
    std::vector<LineIndex> sources;
    forEachKnown(lines, line, [&](LineIndex earlier) {
        if (std::erase(missing, lines[earlier].claim) > 0)
            sources.push_back(earlier);
        return !missing.empty();
    });
    std::ranges::reverse(sources);
    return sources;
}

std::optional<LineIndex> Proof::clashOf(LineIndex line) const {
    const std::uint8_t depth = lines[line].depth;
    // A contradiction can appear only in the last line of a nested proof, or in the last line of a
    // whole proof that has no cases.
    const LineIndex next = endOf(line);
    if ((next < lines.size() && lines[next].depth >= depth) || (depth == 0 && hasCases()))
        return std::nullopt;
    std::optional<LineIndex> clash;
    forEachKnown(lines, line, [&](LineIndex earlier) {
        if (lines[earlier].claim == !lines[line].claim)
            clash = earlier;
        return !clash;
    });
    return clash;
}

LineIndex Proof::endOf(LineIndex line) const {
    const ProofLine& head = lines[line];
    const bool isCase = head.depth == 0 && head.reason == ProofLine::Reason::Assumed && hasCases();
    const auto isInside = [&](const ProofLine& later) {
        return later.depth > head.depth || (isCase && later.reason != ProofLine::Reason::Assumed);
    };
    const auto next = lines.begin() + static_cast<std::ptrdiff_t>(line) + 1;
    return static_cast<LineIndex>(std::find_if_not(next, lines.end(), isInside) - lines.begin());
}

std::optional<LineIndex> Proof::headOf(LineIndex line) const {
    if (const std::uint8_t depth = lines[line].depth; depth > 0) {
        while (lines[line].depth >= depth)
            --line;
        return line;
    }
    const std::vector<LineIndex> all = cases();
    const LineIndex assumption = *(std::ranges::upper_bound(all, line) - 1);
    return all.size() > 1 && assumption != line ? std::optional(assumption) : std::nullopt;
}

std::vector<LineIndex> Proof::linesKnownAt(LineIndex line) const {
    std::vector<LineIndex> known;
    forEachKnown(lines, line, [&](LineIndex earlier) {
        known.push_back(earlier);
        return true;
    });
    return known;
}

std::vector<LineIndex> Proof::cases() const {
    std::vector<LineIndex> assumptions;
    for (LineIndex line = 0; line < lines.size(); ++line)
        if (lines[line].depth == 0 && lines[line].reason == ProofLine::Reason::Assumed)
            assumptions.push_back(line);
    return assumptions;
}

} // namespace lowbit
