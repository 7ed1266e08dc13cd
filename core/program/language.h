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
/// word {flags} stands for LanguageRow::flags.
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
};

std::span<const LanguageRow> languageTable();
const LanguageRow& rowOf(SourceLanguage language);

} // namespace lowbit
