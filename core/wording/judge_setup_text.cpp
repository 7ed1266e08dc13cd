#include "core/wording/board_text.h"
#include "core/wording/judge_text.h"

namespace lowbit {

QString JudgeText::name(InputForm form) {
    const std::array<QString, allInputForms.size()> names{
        tr("Lines of 81 characters, then \"end\""),
        tr("Nine rows of numbers with spaces"),
        tr("Lines of 81 characters, without \"end\""),
        tr("Nine rows of nine digits"),
        tr("81 numbers on one line"),
        tr("Nine rows of numbers with commas"),
        tr("81 lines with one number each"),
        tr("Project Euler's file"),
        tr("Project Euler's file, with exactly fifty grids"),
        tr("A count, then nine rows of digits"),
        tr("A count, then nine rows of numbers with spaces"),
        tr("A count, then lines of 81 numbers"),
        tr("A count, then lines of 81 characters"),
        tr("The size 9, then nine rows of numbers"),
        tr("Sixteen rows of the letters A to P"),
        tr("A count, then sixteen rows of the letters A to P"),
        tr("81 characters as an argument"),
        tr("Nine rows as nine arguments"),
        tr("LeetCode's solveSudoku(board)"),
        tr("A board written in the source")};
    return names.at(static_cast<std::size_t>(form));
}

QString JudgeText::describe(const Program& program) {
    using Route = InputDetails::Route;
    const Route route = program.details.route;
    QStringList sentences{
        program.habits.form == Program::Habits::Form::NothingFits
            ? tr("No form of input suits the program. Lowbit used: %1.").arg(name(program.input))
            : tr("Form of input: %1.").arg(name(program.input))};
    if (!needsDriver(program.input) && !program.details.blank.isEmpty())
        sentences << tr("A blank is \"%1\".").arg(program.details.blank);
    if (route == Route::FileArgument || route == Route::FileArguments)
        sentences << tr("The program gets a file's name as its argument.");
    if (route == Route::TypedFileName)
        sentences << tr("The program asks for a file's name.");
    if (const QString reply = program.details.reply.trimmed(); !reply.isEmpty())
        sentences << tr("Lowbit answers the program's question with \"%1\".").arg(reply);
    if (program.habits.keepsRunning)
        sentences << tr("The program does not end after its answer, so Lowbit stops it.");
    if (program.habits.printsOnlySum)
        sentences << tr("The program prints only a sum, so Lowbit can check only the first three "
                        "cells of each solution.");
    if (program.build && program.build->source().isFromPython2)
        sentences << tr("Lowbit translated the program from Python 2 into Python 3.");
    return sentences.join(u' ');
}

QString JudgeText::describe(const BoardMismatch& boards) {
    return tr("The program's form of input is for %1 puzzles, so Lowbit cannot give it a %2 "
              "puzzle. Use other puzzles, or choose another form of input.")
        .arg(BoardText::name(boards.ofProgram), BoardText::name(boards.ofPuzzle));
}

QString JudgeText::aboutRights() {
    return tr("The program runs with your rights, so it can read and change your files. Run only "
              "programs that you trust.");
}

QString JudgeText::describe(const SourceError& error) {
    if (error.cause == SourceError::Cause::Unreadable)
        return tr("The file cannot be read (%1).").arg(error.detail);
    if (error.cause == SourceError::Cause::TooLarge)
        return tr("The file is too large for a source file. The limit is %1 MB.")
            .arg(Source::mostBytes >> 20);
    QStringList suffixes;
    for (const LanguageRow& row : languageTable())
        suffixes << '.' + row.suffixes.first();
    return tr("Lowbit compiles only files that end in %1. For another language, give the command "
              "that runs the program.")
        .arg(suffixes.join(", "));
}

QString JudgeText::howToInstall(SourceLanguage language) {
    struct Packages {
        const char* debian;
        const char* macOs;
        const char* windows;
    };
    constexpr auto table = std::to_array<Packages>({
        {"gcc", "xcode-select --install", "BrechtSanders.WinLibs.POSIX.UCRT"},
        {"g++", "xcode-select --install", "BrechtSanders.WinLibs.POSIX.UCRT"},
        {"python3", "brew install python", "Python.Python.3.12"},
        {"default-jdk", "brew install --cask temurin", "Microsoft.OpenJDK.21"},
        {"nodejs", "brew install node", "OpenJS.NodeJS.LTS"},
    });
    const Packages& packages = table.at(static_cast<std::size_t>(language));
    if (QSysInfo::kernelType() == "winnt")
        return tr("To install it, run: %1").arg(QString("winget install ") + packages.windows);
    if (QSysInfo::kernelType() == "darwin")
        return tr("To install it, run: %1").arg(packages.macOs);
    return tr("To install it on Debian or Ubuntu, run: %1")
        .arg(QString("sudo apt install ") + packages.debian);
}

QString JudgeText::describe(const BuildError& error) {
    const LanguageRow& row = rowOf(error.language);
    switch (error.cause) {
    case BuildError::Cause::MissingTool:
        return (row.id == SourceLanguage::Java
                    ? tr("Java needs a JDK of version 11 or later, with java and javac, but Lowbit "
                         "found none.")
                    : tr("%1 needs the program %2, but Lowbit did not find it.")
                          .arg(row.name, row.tools.first())) +
               ' ' + howToInstall(row.id);
    case BuildError::Cause::NoFolder:
        return tr("Lowbit could not write to a temporary folder. Is the disk full?");
    case BuildError::Cause::NothingToStart:
        return tr(
            "The source has no main function, and no function solveSudoku(board) as on LeetCode.");
    case BuildError::Cause::DoesNotCompile:
        break;
    }
    const QString message = excerptOf({error.message});
    return error.line == 0
               ? tr("It does not compile: %1").arg(message)
               : tr("It does not compile. Line %1: %2").arg(QString::number(error.line), message);
}

QString JudgeText::describe(const NotRun& notRun) {
    switch (notRun.cause) {
    case NotRun::Cause::NotRead:
        return describe(notRun.sourceError);
    case NotRun::Cause::OtherBoard:
        return describe(notRun.boards);
    case NotRun::Cause::NotBuilt:
        return describe(notRun.buildError);
    case NotRun::Cause::NotStarted:
        return tr("Could not start \"%1\" (%2). Give a compiled program by its path, or a script "
                  "after "
                  "its interpreter, as in: python3 solver.py")
            .arg(notRun.command.value(0),
                 QString::fromUtf8(notRun.run.lastErrors).section(": ", -1));
    case NotRun::Cause::NoInputFits:
        break;
    }
    QStringList sentences{
        notRun.chosenForm
            ? tr("This form of input does not suit the program: %1.").arg(name(*notRun.chosenForm))
            : tr("Lowbit could not find how the program takes its puzzle. It tried a very easy "
                 "puzzle in each form of input that the source allows.")};
    if (notRun.error)
        sentences << describe(*notRun.error);
    else if (notRun.run.end == Run::End::TimedOut || notRun.run.end == Run::End::Stopped)
        sentences << tr("The program did not end.");
    else if (!notRun.run.endedWell())
        sentences << crash({.run = notRun.run}).fact;
    else if (!notRun.input.isEmpty() && lastOutput(notRun).isEmpty())
        sentences << tr("It printed nothing.");
    return sentences.join(u' ');
}

QString JudgeText::lastOutput(const NotRun& notRun) {
    constexpr qsizetype mostLines = 12;
    const auto linesOf = [](QString text) {
        return text.remove(u'\r').split(u'\n', Qt::SkipEmptyParts);
    };
    if (notRun.cause == NotRun::Cause::NotBuilt)
        return excerptOf(linesOf(notRun.buildError.output).mid(0, mostLines));
    if (notRun.cause != NotRun::Cause::NoInputFits)
        return {};
    const QStringList lines =
        linesOf(QString::fromUtf8(notRun.run.output.right(1 << 12) + '\n' +
                                  (notRun.error ? QByteArray() : notRun.run.lastErrors)));
    return excerptOf(lines.last(std::min(mostLines, lines.size())));
}

} // namespace lowbit
