#pragma once

#include "ui/verdict/diagnoser.h"
#include "ui/verdict/solutions.h"

#include <QCoreApplication>

namespace lowbit {

/// Writes the sentences that VerdictCard shows under the verdict, from what is known so far about
/// the clues and their solutions.
class VerdictWords {
    Q_DECLARE_TR_FUNCTIONS(VerdictWords)

public:
    VerdictWords(const Document& document, const Diagnoser& diagnoser, const Solutions& solutions)
        : document_(&document), diagnoser_(&diagnoser), solutions_(&solutions) {}

    QString detail(Verdict verdict) const;
    /// Returns the sentence above the list of suggested changes to the clues. If there are no
    /// suggestions (`hasOffers` is false), the sentence says why.
    static QString question(const Diagnosis& diagnosis, bool hasOffers);

private:
    QString regions(Verdict verdict) const;
    QString severalSolutions() const;

    const Document* document_;
    const Diagnoser* diagnoser_;
    const Solutions* solutions_;
};

} // namespace lowbit
