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

/// The exit status. Of several, the greatest counts.
enum class Status : std::uint8_t { Success = 0, Negative = 1, Trouble = 2 };

/// Ends the program with a message and Status::Trouble.
struct Failure : std::runtime_error {
    explicit Failure(const QString& message) : std::runtime_error(message.toStdString()) {}
};

/// A command's parsed options. A value that makes no sense throws Failure.
class Arguments {
public:
    explicit Arguments(const QCommandLineParser& parser) : parser_(&parser) {}

    QStringList files() const { return parser_->positionalArguments(); }
    bool has(const char* option) const { return parser_->isSet(option); }
    QString text(const char* option) const { return parser_->value(option); }
    std::uint64_t number(const char* option, std::uint64_t least,
                         std::uint64_t most = std::numeric_limits<std::uint64_t>::max()) const;
    /// The position of the option's value among the names.
    std::size_t choice(const char* option, const QStringList& names) const;
    /// The same as an enumerator, given the keywords in its order; none if the option is not set.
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
    ReadOptions readOptions() const;
    Strategy strategy() const;
    /// Each strategy that was named, once and in that order; all of them if none was.
    std::vector<Strategy> strategies() const;
    unsigned threads() const;

private:
    const QCommandLineParser* parser_;
};

struct Command {
    QString name;
    QString summary;
    QList<QCommandLineOption> options;
    Status (*run)(const Arguments&);
    QString operands = "[FILE...]";
    QString operandsHelp = "Puzzle files; standard input if none.";
    bool readsPuzzleFiles = true;
};

/// In the order of Strategy.
QStringList strategyNames();

QCommandLineOption formatOption();
QCommandLineOption jsonOption();
/// Those of every command that reads puzzle files.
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
Command replayCommand();
Command scanCommand();

} // namespace lowbit::cli
