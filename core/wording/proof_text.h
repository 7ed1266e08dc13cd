#pragma once

#include "core/logic/proof.h"

#include <QCoreApplication>

namespace lowbit {

/// Turns the lines of a proof into sentences. The sentences number the lines from 1, although a
/// LineIndex counts from 0.
class ProofText {
    Q_DECLARE_TR_FUNCTIONS(ProofText)

public:
    /// Returns the claim in words, such as "r1c7 is not 5".
    static QString name(Claim claim);
    /// Returns a short form of the line for a list, such as "r1c7 is not 5, by line 1".
    static QString brief(const Proof& proof, LineIndex line);
    /// Returns the line's claim and its full reason. If the line is the last of a proof, or of one
    /// case in a proof by cases, a second sentence states the conclusion.
    static QString sentence(const Proof& proof, LineIndex line);
    /// Returns the whole proof, one numbered sentence per line. If a line has a smaller proof of
    /// its own, the lines of that proof are indented.
    static QString numberedLines(const Proof& proof);

private:
    static QString inference(const Proof& proof, LineIndex line);
    static QString pattern(const ProofLine& line);
    static QString assumption(const Proof& proof, LineIndex line);
    static QString ending(const Proof& proof, LineIndex line);
    /// Returns a reference such as "lines 2 and 5", or "the board" if there are no lines.
    static QString cited(const std::vector<LineIndex>& lines);
};

} // namespace lowbit
