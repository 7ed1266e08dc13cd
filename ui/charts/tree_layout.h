#pragma once

#include "core/search/moment.h"

#include <QLineF>
#include <QRectF>
#include <QString>

namespace lowbit {

/// The positions of the shapes and lines that make up the search tree at one step.
///
/// The guesses that are on the board run down the line x = 0. To the left of each guess are the
/// candidates that have failed, and to its right are the candidates not yet tried.
///
///                 ( Clues )
///                     |  2 forced
///         /3\ --- (r8c7 = 5) - - (9)
///                     |
///                 (r7c7 = 4) - - (6)
struct TreeLayout {
    /// A labelled shape that the user can click.
    struct Shape {
        enum class Kind : std::uint8_t {
            Start,     ///< The root, which stands for the clues.
            Guess,     ///< A guess that is on the board at the current step.
            Latest,    ///< The most recent guess.
            Failed,    ///< A candidate that was tried and undone. It is drawn as a triangle.
            Untried,   ///< A candidate that waits to be tried.
            AllFailed, ///< In an opened branch, a choice whose candidates all failed.
            DeadEnd,
            Solved
        };
        Kind kind;
        QRectF rect;
        QString text;
        QString description;   ///< The text for a tooltip and for a screen reader.
        StepCount step = 0;    ///< The step that a click goes to. Not used for Kind::Untried.
        std::size_t depth = 0; ///< For Kind::Untried, the depth just before it is placed.
        Branch branch{};       ///< Set for Kind::Failed and Kind::Untried.
        QString caption{};     ///< For Kind::Failed, the number of steps, shown below the shape.
    };
    /// A line between two shapes.
    struct Edge {
        enum class Kind : std::uint8_t { Path, Failed, Waiting };
        Kind kind;
        QLineF line;
        QString text{};
    };
    /// A branch is one guess and all the steps that followed from it. This struct holds a failed
    /// branch that the user has opened to look inside, and what happened in it.
    struct Opened {
        Branch branch;
        FailedBranch failure;
    };

    std::vector<Shape> nodes;
    std::vector<Edge> edges;
    QRectF bounds;
    qreal latestY = 0; ///< The y of the row that the view should keep visible.

    /// Lays out the tree. If `withDeadEnd` is false, a dead end at the current step is left out.
    /// That is for the exercise of predicting: the dead end would reveal that the next step is an
    /// undo.
    static TreeLayout of(const Moment& moment, const std::optional<Opened>& opened,
                         bool withDeadEnd = true);
};

} // namespace lowbit
