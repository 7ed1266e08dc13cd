#include "ui/commands/command_search.h"

namespace lowbit {

QString nameOf(const Commands::Listed& command) {
    // In a menu text, "&&" stands for a real ampersand.
    QStringList parts = command.action->text().split("&&");
    std::ranges::transform(parts, parts.begin(), withoutMnemonic);
    return parts.join(u'&');
}

std::vector<Commands::Listed> commandsMatching(std::vector<Commands::Listed> commands,
                                               const QString& query) {
    const QString phrase = query.simplified();
    const QStringList words = phrase.split(u' ', Qt::SkipEmptyParts);
    const auto hasEveryWord = [&words](const QString& text) {
        return std::ranges::all_of(
            words, [&](const QString& word) { return text.contains(word, Qt::CaseInsensitive); });
    };
    std::erase_if(commands, [&](const Commands::Listed& command) {
        return !hasEveryWord(nameOf(command) + ' ' + command.group + ' ' +
                             command.action->shortcut().toString(QKeySequence::NativeText));
    });
    // The best matches must come first, and false sorts before true. So each element of the tuple
    // is true for the worse match.
    std::ranges::stable_sort(commands, {}, [&](const Commands::Listed& command) {
        const QString name = nameOf(command);
        return std::tuple(!command.canRun, name.compare(phrase, Qt::CaseInsensitive) != 0,
                          !name.startsWith(phrase, Qt::CaseInsensitive), !hasEveryWord(name));
    });
    return commands;
}

} // namespace lowbit
