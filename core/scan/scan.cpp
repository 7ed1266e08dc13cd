#include "core/scan/scan.h"

#include "core/engine/engine.h"

namespace lowbit {
namespace {

std::optional<Scan> scanGrid(const Photo& photo, const Lattice& lattice) {
    const Sighting sighting = photo.read(lattice);
    if (!looksLikeAPuzzle(sighting.readings))
        return std::nullopt;
    return Scan{sighting.lattice, transcribe(sighting.readings)};
}

/// The first placing that reads as a proper puzzle, or else the first that reads at all.
std::optional<Scan> scanBestOf(const Photo& photo, const Placings& placings) {
    std::optional<Scan> first;
    for (const Lattice& lattice : placings) {
        const std::optional<Scan> found = scanGrid(photo, lattice);
        if (found && solve(found->transcript.position.clues, 2).count == 1)
            return found;
        first = first ? first : found;
    }
    return first;
}

} // namespace

std::optional<Scan> scan(const Photo& photo) {
    for (const Photo::Look look : {Photo::Look::Quick, Photo::Look::Close})
        for (const Placings& placings : photo.findGrids(look))
            if (auto found = scanBestOf(photo, placings))
                return found;
    return std::nullopt;
}

std::optional<Scan> scan(const Photo& photo, const Corners& corners) {
    return scanGrid(photo, photo.gridAt(corners));
}

} // namespace lowbit
