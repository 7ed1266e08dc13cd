#pragma once

#include "core/search/moment.h"

#include <QLineF>
#include <QRectF>
#include <QString>

namespace lowbit {

/// The search tree as shapes on a plane. The path of guesses runs down x = 0, with failed digits
/// to its left and untried ones to its right.
struct TreeLayout {
    struct Shape {
        enum class Kind : std::uint8_t {
            Start,
            Guess,
            Latest,
            Failed,
            Untried,
            Doomed,
            DeadEnd,
            Solved
        };
        Kind kind;
        QRectF rect;
        QString text;
        QString description;   ///< For a tooltip and a screen reader.
        StepCount step = 0;    ///< Where a click goes. An untried digit has none yet.
        std::size_t depth = 0; ///< Of the node that an untried option belongs to.
        Branch branch{};
        QString caption{}; ///< Under a failed branch.
    };
    struct Edge {
        enum class Kind : std::uint8_t { Path, Failed, Waiting };
        Kind kind;
        QLineF line;
        QString text{};
    };
    struct Opened {
        Branch branch;
        Failure failure;
    };

    std::vector<Shape> nodes;
    std::vector<Edge> edges;
    QRectF bounds;
    qreal latestY = 0; ///< Where the action is.

    /// `withDeadEnd` shows that the search is at one, which tells what its next step is.
    static TreeLayout of(const Moment& moment, const std::optional<Opened>& opened,
                         bool withDeadEnd = true);
};

} // namespace lowbit
