#pragma once

#include "ui/document/contents.h"

#include <QVariantMap>

namespace lowbit {

/// Remembers the playing time that a puzzle's file does not hold: the time since the last move.
///
/// Thinking changes no file and earns no question about saving, so that time is kept in the
/// settings. It applies for as long as the puzzle still has the recorded time that it had then.
class ClockMemory {
public:
    /// A puzzle of a file or collection, and the time that is recorded in the puzzle itself.
    struct Game {
        QString key{};
        std::chrono::seconds recorded{};

        /// The puzzle on the board. None if it is a single puzzle with no file.
        static std::optional<Game> of(const Contents& contents, const Puzzle& puzzle);
        friend bool operator==(const Game&, const Game&) = default;
    };

    ClockMemory();
    Q_DISABLE_COPY_MOVE(ClockMemory)
    /// Writes the settings.
    ~ClockMemory();

    void note(const Game& game, std::chrono::seconds clock);
    /// What the clock last showed for this game.
    std::chrono::seconds recall(const Game& game) const;

private:
    QVariantMap stored_; ///< As the settings were when the window opened.
    QVariantMap noted_;  ///< Since then.
};

} // namespace lowbit
