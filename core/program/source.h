#pragma once

#include "core/program/language.h"

#include <QMap>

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
    /// Returns the source files in a folder and in the folders below it, sorted by their paths.
    /// Hidden folders and folders of installed libraries are left out.
    static QStringList filesIn(const QString& folder);
    /// Returns whether the text holds functions or loops, as a solver does. A text that only writes
    /// a puzzle as an array of some language, and perhaps prints it, does not look like a program.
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
    /// For Java, the class whose main method starts the program, such as "Sudoku" or "Outer$Inner".
    /// The class is in no package, and need not be public.
    QString mainClass{};
    QStringList flags{}; ///< Options that the compiler needs for this source only.
    /// The names and texts of the learner's other files that the source uses, such as headers.
    QMap<QString, QString> companions{};
    /// The files that the program may open. Each is a plain name in the program's working folder.
    QStringList namedFiles{};
    bool isFromPython2 = false; ///< Whether Lowbit has translated the text into Python 3.

    /// Turns a line of `text` into a line of the learner's source, or into 0 for an added line.
    SourceLine ownLine(qint64 line) const;
    /// Returns a compiler's or a runtime's messages as if they were about the learner's own file.
    /// The result has the name and the line numbers of that file.
    QString inOwnTerms(const QString& messages) const;
};

} // namespace lowbit
