#pragma once

#include "core/engine/engine.h"
#include "core/scan/scan.h"
#include "ui/scan/scan_review.h"

#include <QCoreApplication>

namespace lowbit {

/// Words for the state of a review.
class ReviewText {
    Q_DECLARE_TR_FUNCTIONS(ReviewText)

public:
    static QString verdict(const Grid& clues, SolutionCount upToTwo);
    /// What is wrong with the picture as a whole. It is empty if nothing is.
    static QString warnings(const Scan& scan, bool showsThePicture);
    static QString whatToCheck(const ScanReview& review);
    /// What the cell holds, and why it is doubtful if it is.
    static QString about(const ScanReview& review, Cell cell);

private:
    static QString contentsOf(const Position& position, Cell cell);
};

} // namespace lowbit
