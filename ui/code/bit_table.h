#pragma once

#include "core/search/lines.h"

#include <QCoreApplication>

namespace lowbit {

/// Masks set out one under the other, as a sum is.
struct BitTable {
    Q_DECLARE_TR_FUNCTIONS(BitTable)

public:
    static constexpr std::size_t mostRows = 6;

    struct Row {
        QString label;
        std::uint16_t bits = 0;
        QString value{};
        std::uint16_t stressed = 0; ///< Set bits that matter.
        std::uint16_t struck = 0;   ///< Clear bits that have just gone, or been tried.
        bool isResult = false;
    };

    QString bitsAre = tr("digit");
    QString valuesAre = tr("value");
    std::vector<Row> rows{};

    /// What this line has just worked out.
    /// The masks of the cell that a log turns to next. They are ours: the log does not show its
    /// own.
    static BitTable ofLog(const Search& search);
    static BitTable ofLine(const Moment& moment, Line line);
    /// What the lines of the whole step have: from the three masks to the lowest bit.
    static BitTable ofStep(const Moment& moment);
    /// An empty cell's masks and their AND.
    static BitTable ofCell(const Search& search, Cell cell);

    /// For a screen reader.
    QString spoken() const;

private:
    static BitTable ofContenders(const Search& search);
    static BitTable ofOptions(const Search& search, std::uint16_t x);
    static BitTable ofPlacement(const Search& search, const Step& step);
    void addLowbit(const Search& search, std::uint16_t x, bool inFull);
};

} // namespace lowbit
