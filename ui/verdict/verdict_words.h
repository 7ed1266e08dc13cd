#pragma once

#include "ui/verdict/diagnoser.h"
#include "ui/verdict/solutions.h"

#include <QCoreApplication>

namespace lowbit {

/// What there is to say about the document's clues, as far as they are diagnosed and counted.
class VerdictWords {
    Q_DECLARE_TR_FUNCTIONS(VerdictWords)

public:
    VerdictWords(const Document& document, const Diagnoser& diagnoser, const Solutions& solutions)
        : document_(&document), diagnoser_(&diagnoser), solutions_(&solutions) {}

    QString detail(Verdict verdict) const;
    /// What leads up to the offers, or stands in their place.
    static QString question(const Diagnosis& diagnosis, bool hasOffers);

private:
    QString severalSolutions() const;

    const Document* document_;
    const Diagnoser* diagnoser_;
    const Solutions* solutions_;
};

} // namespace lowbit
