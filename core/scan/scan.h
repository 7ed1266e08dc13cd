#pragma once

#include "core/scan/photo.h"
#include "core/scan/transcript.h"

namespace lowbit {

struct Scan {
    Lattice lattice;
    Transcript transcript;
    bool hasAnotherPuzzle = false; ///< Elsewhere in the picture.
};

/// Why no puzzle was read from a picture.
struct ScanRefusal {
    enum class Kind : std::uint8_t {
        NoPuzzle,
        CutOff,    ///< A row or a column is outside the picture, or covered.
        OtherSize, ///< The grid is `size` by `size`.
        TooLarge,  ///< It has more than 9 rows or columns, and its size is not plain.
        Failed,    ///< OpenCV threw an exception, whose words are the `detail`.
    };
    Kind kind = Kind::NoPuzzle;
    int size = 0;
    QString detail{};
};

using ScanResult = std::variant<ScanRefusal, Scan>;

/// Reads the most prominent puzzle. A grid that is not whole is refused, or else every cell that
/// could not be seen is marked. It throws nothing.
ScanResult scan(const Photo& photo);
/// The same for the puzzle that a person has pointed out.
ScanResult scan(const Photo& photo, const Corners& corners);

} // namespace lowbit
