#pragma once

#include "core/program/input_form.h"
#include "core/program/source_draft.h"

namespace lowbit {

/// One way in which a program might take its puzzles.
struct FormGuess {
    InputForm form = InputForm::Lines;
    InputDetails details{};

    friend bool operator==(const FormGuess&, const FormGuess&) = default;
};

/// One way to make a program of a solver, and the forms to try on that program.
struct SolverVersion {
    /// How much the program must do before Lowbit believes that a form fits.
    enum class Proof : std::uint8_t {
        None,     ///< The source shows the form beyond doubt.
        Reaction, ///< The program must show that it has understood the puzzle.
        Solution, ///< The form is a last resort, so the program must solve the puzzle.
    };

    std::optional<SourceDraft> draft{}; ///< It is empty for a command.
    std::vector<FormGuess> guesses{};   ///< The likeliest guess comes first.
    Proof proof = Proof::Reaction;
    bool looksForEndLine = false; ///< Whether the source compares its input with "end".
    bool seemsToBeLarger = false; ///< Whether the source has signs of 16 by 16.
    /// A command runs in the learner's own folder, and may take an argument for the name of a file
    /// to write. So a command gets arguments only if it does not react to standard input at all.
    bool mayLeaveFiles = false;

    /// Returns whether nothing in the source speaks for the board of this form.
    bool isUnlikely(InputForm form) const {
        return !isClassic(form) && isClassic(guesses.front().form);
    }

    /// Returns the versions that are worth trying, the likeliest first. The words in the source
    /// decide this. If `form` is set, only that form is guessed.
    static std::vector<SolverVersion> allOf(const Source& source, std::optional<InputForm> form);
    static std::vector<SolverVersion> allOfCommand(std::optional<InputForm> form);
};

} // namespace lowbit
