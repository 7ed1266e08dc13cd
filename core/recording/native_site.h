#pragma once

#include <cstdint>

namespace lowbit {

/// What a C or C++ program is about to do at a site.
enum class SiteKind : std::uint8_t {
    None,
    Enter,        ///< One of the learner's functions has stored its parameters.
    Leave,        ///< That function returns. Its result is in the register rax.
    Line,         ///< The code of a source line begins.
    Read,         ///< An instruction reads `size` bytes.
    Write,        ///< An instruction writes `size` bytes.
    WriteMany,    ///< A `rep` instruction writes `size` bytes as often as the register rcx says.
    WriteBlock,   ///< memcpy, memmove or memset writes as many bytes as the register rdx says.
    WriteUnknown, ///< A function of a compiled library, such as scanf, may write anywhere.
    ReadBit,      ///< The program reads an element of a std::vector<bool>.
    FindKey,      ///< The program asks whether a map has some key.
    End,          ///< The program exits, or starts a thread or process. Tracing ends here.
};

/// A site is a place in a compiled program at which the tracer can be called. It is an instruction
/// of five bytes that does nothing. To switch the site on, the tracer replaces that instruction
/// with a jump to the site's stub, which calls the tracer and jumps back.
///
/// Lowbit adds a table of these rows to the program, and the tracer reads the table.
struct Site {
    std::uint32_t address;
    std::uint32_t stub;
    std::uint32_t line; ///< Used only for Enter and Line.
    std::uint16_t size;
    SiteKind kind;
    /// Whether the site is in a function that cannot change a board, even through the functions
    /// that it calls. The tracer needs such a function only for the detailed events.
    bool readOnly;
};

} // namespace lowbit
