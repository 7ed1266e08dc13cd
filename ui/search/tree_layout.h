#pragma once

#include "core/search/moment.h"

#include <QLineF>
#include <QRectF>
#include <QString>

namespace lowbit {

/// The search tree as shapes on a plane. The path of guesses runs down x = 0, with failed digits
/// to its left and untried ones to its right.
struct TreeLayout {
    struct Node {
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
        QString description; ///< For a tooltip and a screen reader.
        StepCount step = 0;  ///< Where a click goes. An untried digit has none yet.
        Cell cell{};
        Branch branch{};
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

    std::vector<Node> nodes;
    std::vector<Edge> edges;
    QRectF bounds;
    qreal latestY = 0; ///< Where the action is.

    static TreeLayout of(const Moment& moment, const std::optional<Opened>& opened);
};

} // namespace lowbit
