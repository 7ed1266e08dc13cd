// The entry point of lowbit-cli. It finds the command, parses its options and runs it. Each command
// has a file in app/cli.

#include "app/cli/command.h"
#include "app/cli/console.h"

#include <QCoreApplication>
#include <QFileInfo>

#include <algorithm>

namespace {

using namespace lowbit::cli;

QString overview(const std::vector<Command>& commands) {
    QString text = "Usage: lowbit-cli COMMAND [OPTION...] [FILE...]\n\n"
                   "Reads Sudoku puzzles from the files, or from standard input.\n"
                   "With no command and piped input, it runs solve.\n\nCommands:\n";
    for (const Command& command : commands)
        text += "  " + command.name.leftJustified(10) + command.summary + '\n';
    return text + "\nlowbit-cli COMMAND --help lists a command's options.\n";
}

Status run(QStringList words) {
    const std::vector commands{
        solveCommand(),    traceCommand(),     countCommand(),   checkCommand(),
        convertCommand(),  hintCommand(),      explainCommand(), rateCommand(),
        generateCommand(), canonicalCommand(), compareCommand(), listingCommand(),
        judgeCommand(),    watchCommand(),     replayCommand(),  scanCommand()};
    const QString first = words.value(1);
    if (first == u"--help" || first == u"-h" || first == u"help") {
        print(overview(commands).toUtf8());
        return Status::Success;
    }
    if (first == u"--version" || first == u"-v") {
        print("lowbit-cli " LOWBIT_VERSION "\n");
        return Status::Success;
    }
    if (words.size() == 1 && isTerminal(stdin)) {
        complain(overview(commands));
        return Status::Trouble;
    }

    auto command = std::ranges::find(commands, first, &Command::name);
    if (command != commands.end())
        words.removeAt(1);
    else if (words.size() == 1 || first.startsWith(u'-') || QFileInfo::exists(first))
        command = commands.begin();
    else
        throw Failure('"' + first + "\" is neither a command nor a file; see lowbit-cli --help");

    QCommandLineParser parser;
    parser.setApplicationDescription(command->summary);
    parser.addOptions(command->options);
    if (command->readsPuzzleFiles)
        parser.addOptions(readingOptions());
    parser.addOption({{"h", "help"}, "Show this help."});
    parser.addPositionalArgument("files", command->operandsHelp,
                                 command->name + ' ' + command->operands);
    if (!parser.parse(words))
        throw Failure(parser.errorText());
    if (parser.isSet("help")) {
        print(parser.helpText().toUtf8());
        return Status::Success;
    }
    return command->run(Arguments(parser));
}

} // namespace

int main(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    prepareConsole();
    try {
        return static_cast<int>(run(QCoreApplication::arguments()));
    } catch (const std::exception& failure) {
        complain(QString("lowbit-cli: ") + failure.what());
        return static_cast<int>(Status::Trouble);
    }
}
