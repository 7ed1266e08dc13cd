#pragma once

#include <QJsonObject>
#include <QString>

#include <array>
#include <bitset>

namespace lowbit {

/// Checks, line by line, the proofs that lowbit-cli prints as JSON. It shares no code with the
/// product, not even Cell and Digit, and never sees a solution. It knows only the rules of Sudoku
/// and the JSON's format.
class ProofChecker {
public:
    /// The candidates of each cell. Bit 1 stands for the digit 1, and bit 0 is unused.
    using Marks = std::array<std::bitset<10>, 81>;

    /// `puzzle` is 81 characters, with '.' for a blank.
    explicit ProofChecker(const QByteArray& puzzle);

    /// Says what is wrong if the deduction's proof does not show its result, or has a needless
    /// line. Returns an empty string if the proof is good.
    QString faultIn(const QJsonObject& deduction) const;
    /// Carries out the deduction, so that the next proof is checked in the new position.
    void apply(const QJsonObject& deduction);

private:
    void place(std::size_t cell, std::size_t digit);

    Marks marks_;
};

} // namespace lowbit
