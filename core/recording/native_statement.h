#pragma once

#include "core/recording/native_site.h"

#include <string_view>

namespace lowbit {

/// One line of the x86-64 assembly that GCC or Clang writes, such as `movl %eax, 8(%rdx)`.
struct Statement {
    /// How an instruction uses memory.
    struct Access {
        SiteKind kind = SiteKind::None;
        std::string_view operand{};
        std::uint16_t size = 0;
    };

    std::string_view text{};     ///< The whole line.
    std::string_view word{};     ///< The instruction, the directive, or the label with its colon.
    std::string_view operands{}; ///< The rest of the line, without any comment.

    static Statement of(std::string_view text);

    bool isLabel() const { return word.ends_with(':'); }
    bool isInstruction() const { return !word.empty() && !isLabel() && !word.starts_with('.'); }
    bool isCall() const { return word == "call" || word == "callq"; }
    bool isReturn() const { return word == "ret" || word == "retq"; }
    bool definesSymbol() const {
        return word == ".comm" || (word == ".type" && (operands.ends_with("@function") ||
                                                       operands.ends_with("@object")));
    }
    /// Returns whether the statement can be part of the code that removes a function's frame.
    bool removesFrame() const;
    /// Returns the name of the function that a call calls.
    std::string_view callee() const { return operands.substr(0, operands.find('@')); }
    Access access() const;
};

/// Returns what a call does, if the called function has this mangled name and is in a compiled
/// library. Returns None if the function cannot change the program's variables.
SiteKind effectOfLibraryCall(std::string_view name);
/// Returns ReadBit or FindKey if the function with this mangled name does that, or else None.
SiteKind effectOfTemplateCall(std::string_view name);

} // namespace lowbit
