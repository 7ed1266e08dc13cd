#pragma once

#include "core/formats/read_options.h"
#include "core/formats/writer.h"
#include "core/logic/technique.h"
#include "core/search/strategies.h"

#include <QCommandLineParser>

#include <limits>
#include <span>
#include <stdexcept>
#include <vector>

namespace lowbit::cli {

/// The program's exit status. Negative means that the answer is "no", as for a puzzle without a
/// solution. Trouble means a wrong command line, unreadable input or a failed write. If several
/// statuses apply, the program exits with the greatest.
enum class Status : std::uint8_t { Success = 0, Negative = 1, Trouble = 2 };

/// An exception that ends the program. Its message is printed, and the exit status is
/// Status::Trouble.
struct Failure : std::runtime_error {
    explicit Failure(const QString& message) : std::runtime_error(message.toStdString()) {}
};

/// The parsed command-line options of a command. The functions that convert an option's value throw
/// Failure if the value is invalid.
class Arguments {
public:
    explicit Arguments(const QCommandLineParser& parser) : parser_(&parser) {}

    QStringList files() const { return parser_->positionalArguments(); }
    bool has(const char* option) const { return parser_->isSet(option); }
    QString text(const char* option) const { return parser_->value(option); }
    std::uint64_t number(const char* option, std::uint64_t least,
                         std::uint64_t most = std::numeric_limits<std::uint64_t>::max()) const;
    /// Returns the index of the option's value in `names`.
    std::size_t choice(const char* option, const QStringList& names) const;
    /// Returns the option's value as an enumerator, or nothing if the option is not set. `keywords`
    /// lists the names in the order of the enumerators.
    template <typename Enum>
    std::optional<Enum> keyword(const char* option,
                                std::span<const std::string_view> keywords) const {
        QStringList names;
        for (const std::string_view name : keywords)
            names << QString::fromUtf8(name);
        return has(option) ? std::optional(static_cast<Enum>(choice(option, names))) : std::nullopt;
    }
    std::optional<Technique> technique() const;
    std::optional<Layout> layout() const;
    /// Returns the value of --rules, or Rules::Classic if it is not set.
    Rules rules() const;
    ReadOptions readOptions() const;
    Strategy strategy() const;
    /// Returns the strategies named by --strategy, in that order and without repeats. Returns all
    /// strategies if none was named.
    std::vector<Strategy> strategies() const;
    unsigned threads() const;

private:
    const QCommandLineParser* parser_;
};

/// One command of lowbit-cli, such as `solve`: its help text, its options and its function.
struct Command {
    QString name;
    QString summary;
    QList<QCommandLineOption> options;
    Status (*run)(const Arguments&);
    QString operands = "[FILE...]";
    QString operandsHelp = "Puzzle files; standard input if none.";
    bool readsPuzzleFiles = true;
};

/// Returns the keywords of the strategies, in the order of the Strategy enumerators.
QStringList strategyNames();

QCommandLineOption formatOption();
QCommandLineOption jsonOption();
/// Returns the options shared by all commands that read puzzle files.
QList<QCommandLineOption> readingOptions();
QCommandLineOption strategyOption(const QString& byDefault);
QCommandLineOption threadsOption();

Command solveCommand();
Command traceCommand();
Command countCommand();
Command checkCommand();
Command convertCommand();
Command hintCommand();
Command explainCommand();
Command rateCommand();
Command generateCommand();
Command canonicalCommand();
Command compareCommand();
Command listingCommand();
Command judgeCommand();
Command watchCommand();
Command replayCommand();
Command scanCommand();

} // namespace lowbit::cli
