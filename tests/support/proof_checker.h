#pragma once

#include <QJsonObject>
#include <QString>

#include <array>
#include <bitset>

namespace lowbit {

/// Replays the proofs that lowbit-cli prints. It shares no code with the product, and never sees a
/// solution: it knows only the rules of Sudoku and the contract of the JSON.
class ProofChecker {
public:
    /// For each cell, a bit for each digit from 1.
    using Marks = std::array<std::bitset<10>, 81>;

    /// 81 characters, with '.' for a blank.
    explicit ProofChecker(const QByteArray& puzzle);

    /// Why the step's proof does not show its result, or has a line that it does not need. It is
    /// empty if there is no such fault.
    QString faultIn(const QJsonObject& step) const;
    void apply(const QJsonObject& step);

private:
    void place(std::size_t cell, std::size_t digit);

    Marks marks_;
};

} // namespace lowbit
