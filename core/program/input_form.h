#pragma once

#include <array>
#include <cstdint>

namespace lowbit {

/// The ways in which a solver takes its puzzle.
enum class InputForm : std::uint8_t {
    Lines,  ///< One line of 81 characters for each puzzle, and then the line "end".
    Matrix, ///< Nine lines of nine numbers. The program is started again for each puzzle.
};

inline constexpr std::array allInputForms{InputForm::Lines, InputForm::Matrix};

} // namespace lowbit
