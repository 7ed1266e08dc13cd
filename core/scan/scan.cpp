#include "core/scan/scan.h"

#include "core/engine/engine.h"

namespace lowbit {
namespace {

std::optional<Scan> scanGrid(const Photo& photo, const Lattice& lattice) {
    const Sighting sighting = photo.read(lattice);
    const std::optional<Transcript> transcript = transcribeIfAPuzzle(sighting.readings);
    return transcript ? std::optional(Scan{sighting.lattice, *transcript}) : std::nullopt;
}

bool isProper(const std::optional<Scan>& found) {
    return found && solve(found->transcript.position.clues, 2).count == 1;
}

/// The first placing that reads as a proper puzzle, or else the first that reads at all.
std::optional<Scan> scanBestOf(const Photo& photo, const Placings& placings) {
    std::optional<Scan> first;
    for (const Lattice& lattice : placings) {
        const std::optional<Scan> found = scanGrid(photo, lattice);
        if (isProper(found))
            return found;
        first = first ? first : found;
    }
    return first;
}

/// A grid that is printed full is taken only if no puzzle stands beside it.
std::optional<Scan> scanMostProminent(const Photo& photo, Photo::Look look) {
    std::optional<Scan> full;
    for (const Placings& placings : photo.findGrids(look)) {
        const std::optional<Scan> found = scanBestOf(photo, placings);
        if (found && !found->transcript.position.clues.blanks().empty())
            return found;
        full = full ? full : found;
    }
    return full;
}

} // namespace

std::optional<Scan> scan(const Photo& photo) {
    const std::optional<Scan> quick = scanMostProminent(photo, Photo::Look::Quick);
    if (isProper(quick))
        return quick;
    const std::optional<Scan> close = scanMostProminent(photo, Photo::Look::Close);
    return isProper(close) || !quick ? close : quick;
}

std::optional<Scan> scan(const Photo& photo, const Corners& corners) {
    return scanGrid(photo, photo.gridAt(corners));
}

} // namespace lowbit
