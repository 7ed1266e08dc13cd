#pragma once

#include "core/logic/proof.h"

#include <QCoreApplication>

namespace lowbit {

/// The lines of a proof, in words. They are numbered from 1.
class ProofText {
    Q_DECLARE_TR_FUNCTIONS(ProofText)

public:
    /// "r1c7 is not 5"
    static QString name(Claim claim);
    /// What the line says, and in a few words why, for a list.
    static QString brief(const Proof& proof, LineIndex line);
    /// What it says and why, and what that settles if it is the last of a case or a proof.
    static QString sentence(const Proof& proof, LineIndex line);
    /// Every sentence after its number, on a line of its own and indented by its depth.
    static QString numberedLines(const Proof& proof);

private:
    static QString inference(const Proof& proof, LineIndex line);
    static QString pattern(const ProofLine& line);
    static QString assumption(const Proof& proof, LineIndex line);
    static QString ending(const Proof& proof, LineIndex line);
    /// "lines 2 and 5"
    static QString cited(const std::vector<LineIndex>& lines);
};

} // namespace lowbit
