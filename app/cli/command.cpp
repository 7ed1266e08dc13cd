#include "app/cli/command.h"

#include "core/formats/layouts.h"

#include <QThread>

namespace lowbit::cli {
namespace {

QStringList layoutNames() {
    QStringList names;
    for (const LayoutName& layout : writableLayouts)
        names << layout.name;
    return names;
}

std::size_t positionAmong(const QStringList& names, const char* option, const QString& text) {
    const qsizetype position = names.indexOf(text.toLower());
    if (position < 0)
        throw Failure(
            QString("--%1 takes one of %2, not \"%3\"").arg(option, names.join(", "), text));
    return static_cast<std::size_t>(position);
}

} // namespace

std::uint64_t Arguments::number(const char* option, std::uint64_t least, std::uint64_t most) const {
    const QString text = parser_->value(option);
    bool isNumber = false;
    const std::uint64_t value = text.toULongLong(&isNumber);
    if (isNumber && value >= least && value <= most)
        return value;
    const QString range = most == std::numeric_limits<std::uint64_t>::max()
                              ? QString("of at least %1").arg(least)
                              : QString("from %1 to %2").arg(least).arg(most);
    throw Failure(QString("--%1 takes a whole number %2, not \"%3\"").arg(option, range, text));
}

std::size_t Arguments::choice(const char* option, const QStringList& names) const {
    return positionAmong(names, option, parser_->value(option));
}

std::optional<Technique> Arguments::technique() const {
    QStringList names;
    for (const TechniqueRow& row : techniqueTable())
        names << QString::fromUtf8(row.keyword);
    return has("technique") ? std::optional(techniqueTable()[choice("technique", names)].technique)
                            : std::nullopt;
}

std::optional<Layout> Arguments::layout() const {
    if (!has("format"))
        return std::nullopt;
    return writableLayouts.at(choice("format", layoutNames())).layout;
}

Rules Arguments::rules() const {
    return keyword<Rules>("rules", rulesKeywords).value_or(Rules::Classic);
}

ReadOptions Arguments::readOptions() const {
    if (rules() == Rules::Jigsaw)
        throw Failure("--rules jigsaw is only for generate: to read a jigsaw, write its regions "
                      "after its cells");
    const QStringList names = readableLayoutNames();
    return {.only = has("read-as") ? names.at(static_cast<qsizetype>(choice("read-as", names)))
                                   : QString(),
            .everyGrid = has("every-grid"),
            .rules = rules()};
}

Strategy Arguments::strategy() const {
    return strategyTable.at(choice("strategy", strategyNames())).id;
}

std::vector<Strategy> Arguments::strategies() const {
    const QStringList names = strategyNames();
    std::vector<Strategy> chosen;
    for (const QString& name :
         has("strategy") ? parser_->values("strategy") : names.first(std::ssize(usualStrategies))) {
        const Strategy id = strategyTable.at(positionAmong(names, "strategy", name)).id;
        if (std::ranges::find(chosen, id) == chosen.end())
            chosen.push_back(id);
    }
    return chosen;
}

unsigned Arguments::threads() const {
    constexpr unsigned mostAsked = 1024;
    return has("threads") ? static_cast<unsigned>(number("threads", 1, mostAsked))
                          : static_cast<unsigned>(QThread::idealThreadCount());
}

QStringList strategyNames() {
    QStringList names;
    for (const StrategyRow& row : strategyTable)
        names << QString::fromUtf8(row.keyword);
    return names;
}

QCommandLineOption formatOption() {
    return {"format", "The layout to print: " + layoutNames().join(", ") + '.', "F"};
}

QList<QCommandLineOption> readingOptions() {
    return {{"read-as",
             "Read only this layout, or say which size or alphabet is meant: " +
                 readableLayoutNames().join(", ") + '.',
             "NAME"},
            {"rules",
             "diagonal or windoku, for a text that does not name its rules. generate also takes "
             "jigsaw.",
             "RULES"},
            {"every-grid",
             "Read every grid as a puzzle, even one that looks like a solution or like "
             "progress, or that follows the line \"end\"."}};
}

QCommandLineOption jsonOption() {
    return {"json", "Print one JSON object a line."};
}

QCommandLineOption strategyOption(const QString& byDefault) {
    QStringList others = strategyNames();
    others.removeOne(byDefault);
    return {"strategy", byDefault + " (the default), " + others.join(", ") + '.', "S", byDefault};
}

QCommandLineOption threadsOption() {
    return {"threads", "How many threads to use (default: one per processor core).", "N"};
}

} // namespace lowbit::cli
