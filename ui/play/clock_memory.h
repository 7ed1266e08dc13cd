#pragma once

#include "ui/document/contents.h"

#include <QVariantMap>

namespace lowbit {

/// Remembers the playing time that a puzzle's file does not hold: the time since the last move.
///
/// While the player only thinks, the puzzle does not change, so Lowbit does not ask to save the
/// file. The clock's time is stored in the application's settings instead. When the puzzle is
/// opened again, that stored time is used only if the time recorded in the puzzle is still the
/// same.
class ClockMemory {
public:
    /// A puzzle of a file or collection, and the time that is recorded in the puzzle itself.
    struct Game {
        QString key{};
        std::chrono::seconds recorded{};

        /// Returns the game on the board. Returns nothing for a single puzzle that has no file.
        static std::optional<Game> of(const Contents& contents, const Puzzle& puzzle);
        friend bool operator==(const Game&, const Game&) = default;
    };

    ClockMemory();
    Q_DISABLE_COPY_MOVE(ClockMemory)
    /// Writes the noted times to the settings.
    ~ClockMemory();

    void note(const Game& game, std::chrono::seconds clock);
    /// Returns the time that the clock last showed for this game.
    std::chrono::seconds recall(const Game& game) const;

private:
    QVariantMap stored_; ///< The times that were in the settings when the window opened.
    QVariantMap noted_;  ///< The times noted since the window opened.
};

} // namespace lowbit
