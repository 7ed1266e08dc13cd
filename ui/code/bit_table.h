#pragma once

#include "core/search/lines.h"

#include <QCoreApplication>

namespace lowbit {

/// A calculation with masks, written one mask below the other like a sum on paper. BitView draws
/// it.
///
///     digit       9 8 7 6 5 4 3 2 1
///     row 8       1 0 1 1 0 1 1 1 0
///     & column 7  1 1 0 1 1 0 1 0 1
///     & box 9     1 0 1 0 1 0 1 1 0
///     = r8c7      1 0 0 0 0 0 1 0 0
struct BitTable {
    Q_DECLARE_TR_FUNCTIONS(BitTable)

public:
    /// One mask of the calculation.
    struct Row {
        QString label;
        std::uint16_t bits = 0;
        QString value{}; ///< The text to the right of the bits, usually the mask as a number.
        std::uint16_t stressed = 0; ///< The set bits to highlight.
        std::uint16_t struck = 0;   ///< The 0 bits to cross out: just removed, or already tried.
        bool isResult = false;      ///< A result is drawn in bold, below a horizontal line.
        bool holdsPlaces = false;   ///< The bits are places, even if the other rows hold digits.
    };

    Board board{}; ///< A mask has one bit for each digit of this board.
    /// Whether the bits stand for the cells of a unit ("places"), and not for digits.
    bool holdsPlaces = false;
    QString bitsHeading = holdsPlaces ? tr("place") : tr("digit");
    QString valuesHeading = tr("value");
    std::vector<Row> rows{};

    /// Returns the masks for the next step of a log (the steps that a user's own solver printed).
    /// Lowbit computes these masks itself, because a log does not contain any masks.
    static BitTable ofLog(const Search& search);
    /// Returns the calculation that this line of the listing has just made.
    static BitTable ofLine(const Moment& moment, Line line);
    /// Returns the calculation of a whole step. It starts with the masks of the cell's units,
    /// and ends with the bit of the candidate that is tried next.
    static BitTable ofStep(const Moment& moment);
    /// Returns the masks of an empty cell's units, and their AND.
    static BitTable ofCell(const Search& search, Cell cell);

    /// Returns the calculation of x & -x, in full.
    static BitTable ofLowbit(DigitSet x, const Board& board);

    /// Returns the greatest number of rows that a table has on this board.
    std::size_t maxRows() const;
    /// Returns the heading of a bit's column: a digit's symbol, or a place's number.
    QString nameOfBit(int bit) const;
    /// Returns the table as text for a screen reader.
    QString spoken() const;

private:
    static BitTable ofContenders(const Search& search);
    static BitTable ofCandidates(const Search& search, std::uint16_t x);
    static BitTable ofPlacement(const Search& search, const Step& step);
    void addLowbit(const Search& search, std::uint16_t x, bool inFull);
};

} // namespace lowbit
