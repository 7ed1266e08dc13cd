#pragma once

#include "core/program/language.h"

#include <optional>
#include <variant>

namespace lowbit {

/// The number of a line in a learner's source file, counting from 1. The value 0 means that the
/// line is unknown, or belongs to code that Lowbit has added.
using SourceLine = std::uint32_t;

/// Why a file cannot be taken as a solver's source.
struct SourceError {
    enum class Cause : std::uint8_t { Unreadable, TooLarge, UnknownLanguage };
    Cause cause = Cause::Unreadable;
    QString detail{}; ///< What the system said about an unreadable file.
};

/// The text of a solver that a learner wrote. Lowbit works on copies, and never changes the file.
struct Source {
    static constexpr qint64 mostBytes = 1 << 20;

    QString path{}; ///< The file that the text came from. It is empty for pasted text.
    QString name{}; ///< The file's name without its folder, or a made-up name for pasted text.
    QString text{}; ///< Every line ends with "\n", whatever the file used.
    SourceLanguage language = SourceLanguage::Cpp;

    /// Returns the language that the file's suffix names.
    static std::optional<SourceLanguage> languageOfFile(const QString& path);
    /// Returns whether the text holds functions or loops, as a solver does. A text that holds only
    /// a puzzle, written as an array of some language, does not.
    static bool looksLikeProgram(const QString& text);
    static std::variant<Source, SourceError> read(const QString& path);
    /// Returns pasted text as a source, if it looks like a program in one of the languages.
    static std::optional<Source> fromText(const QString& text);
};

/// A learner's source as one complete program. Lowbit may have added lines before the learner's
/// text, such as imports, and lines after it, such as a main function that reads the puzzle.
struct CompleteSource {
    Source source{};
    QString fileName{}; ///< The name under which `text` is compiled.
    QString text{};
    SourceLine linesBefore = 0; ///< How many lines Lowbit has added before the learner's text.

    /// Turns a line of `text` into a line of the learner's source, or into 0 for an added line.
    SourceLine ownLine(qint64 line) const;
};

} // namespace lowbit
