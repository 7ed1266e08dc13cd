#pragma once

#include <cstdint>

namespace lowbit {

/// The ways to use the board. The window calls the mode Solver "My Solver".
enum class ModeId : std::uint8_t { Edit, Play, Watch, Solver, Course };

/// How a command depends on the mode of the board. ModeController does the switching.
struct ModeRule {
    enum class Kind : std::uint8_t {
        /// The command works in every mode, and does not change the mode.
        AnyMode,
        /// The command is disabled in the other modes. Use this if the shortcut is a letter without
        /// Ctrl or Alt, so that a mistyped letter cannot change the mode.
        OnlyIn,
        /// The board switches to the mode first, and then the command runs.
        Needs,
        /// Like Needs, for a command that puts a solution on the board. During an unfinished game,
        /// the user is asked first.
        ShowsSolution,
        /// The command's purpose is to switch to the mode, as with the toolbar's Edit, Play and
        /// Watch buttons. If the mode is Edit, Esc then stays in Edit. After a Needs command, Esc
        /// would return to the game in Play.
        Chooses,
    };

    Kind kind = Kind::AnyMode;
    ModeId mode = ModeId::Edit;
};

inline constexpr ModeRule anyMode{};

constexpr ModeRule onlyIn(ModeId mode) {
    return {ModeRule::Kind::OnlyIn, mode};
}
constexpr ModeRule needs(ModeId mode) {
    return {ModeRule::Kind::Needs, mode};
}
constexpr ModeRule showsSolution(ModeId mode) {
    return {ModeRule::Kind::ShowsSolution, mode};
}
constexpr ModeRule chooses(ModeId mode) {
    return {ModeRule::Kind::Chooses, mode};
}

} // namespace lowbit
