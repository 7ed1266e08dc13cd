#pragma once

#include <QStringList>

#include <span>

namespace lowbit {

/// The languages in which Lowbit can compile and run a solver from its source file.
enum class SourceLanguage : std::uint8_t { C, Cpp, Python, Java, JavaScript };

/// The commands that turn a source file into a running program. No shell sees them.
///
/// In each word of a command, {tool} stands for the language's compiler or interpreter, {source}
/// for the path of the source file, and {folder} for the temporary folder that holds that file. The
/// word {flags} stands for LanguageRow::flags and CompleteSource::flags, and {main} for
/// CompleteSource::mainClass.
struct BuildRecipe {
    QStringList resources{};      ///< Files from Lowbit's resources to copy into the folder.
    QList<QStringList> compile{}; ///< These commands run once, in order.
    QStringList run{};
};

/// Everything that Lowbit knows about one language.
struct LanguageRow {
    SourceLanguage id;
    QString name;
    QStringList suffixes; ///< The first suffix is the usual one.
    QStringList tools;    ///< The compilers or interpreters to look for, the preferred one first.
    QStringList flags;    ///< The options that the tool needs to accept learners' programs.
    BuildRecipe recipe;
    /// A tool works if it succeeds with these arguments. If it then prints the path of a program,
    /// Lowbit starts that program directly, which skips slow launchers such as pyenv's.
    QStringList toolCheck;
    /// The files in resources/drivers that hold the code that Lowbit adds to a source.
    QStringList drivers;
    QString lineComment; ///< The characters that start a comment.

    // The other members are regular expressions.

    /// Finds an error in the compiler's output. Its groups are the line and the message.
    QString compileError;
    /// Finds words that are typical of the language, to tell the language of pasted text.
    QString typicalWords;
    /// Finds where a program starts. It is empty if a program starts at its first line.
    QString mainFunction;
    /// Finds the definition of LeetCode's function. Its groups are the name and the parameters.
    QString solveFunction;
    /// Finds the use of another file. Its group is that file's name, usually without the suffix.
    QString otherFile;
};

std::span<const LanguageRow> languageTable();
const LanguageRow& rowOf(SourceLanguage language);

} // namespace lowbit
