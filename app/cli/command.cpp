#include "app/cli/command.h"

#include <QThread>

namespace lowbit::cli {
namespace {

QStringList layoutNames() {
    QStringList names;
    for (const LayoutName& layout : writableLayouts)
        names << layout.name;
    return names;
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
    const QString text = parser_->value(option);
    const qsizetype position = names.indexOf(text.toLower());
    if (position < 0)
        throw Failure(
            QString("--%1 takes one of %2, not \"%3\"").arg(option, names.join(", "), text));
    return static_cast<std::size_t>(position);
}

std::optional<Layout> Arguments::layout() const {
    if (!has("format"))
        return std::nullopt;
    return writableLayouts.at(choice("format", layoutNames())).layout;
}

unsigned Arguments::threads() const {
    constexpr unsigned mostThreads = 1024;
    return has("threads") ? static_cast<unsigned>(number("threads", 1, mostThreads))
                          : static_cast<unsigned>(QThread::idealThreadCount());
}

QCommandLineOption formatOption() {
    return {"format", "The layout to print: " + layoutNames().join(", ") + '.', "F"};
}

QCommandLineOption jsonOption() {
    return {"json", "Print one JSON object a line."};
}

QCommandLineOption threadsOption() {
    return {"threads", "How many threads to use (default: one a core).", "N"};
}

} // namespace lowbit::cli
