#include "core/program/program.h"

#include "core/program/board_driver.h"
#include "core/program/leetcode.h"
#include "core/program/printed_answers.h"

#include <QThread>

namespace lowbit {
namespace {

using Route = InputDetails::Route;

/// Returns the text of the files that the program has made or changed in the folder.
QByteArray textWrittenIn(const QDir& folder, const QString& nameFilter, const QByteArray& input) {
    QByteArray text;
    for (const QString& name : folder.entryList({nameFilter}, QDir::Files | QDir::NoSymLinks)) {
        QFile file(folder.filePath(name));
        if (file.open(QIODevice::ReadOnly) && text.size() < mostOutput)
            if (const QByteArray contents = file.read(mostOutput - text.size()); contents != input)
                text += contents;
    }
    return text;
}

/// How a program gets the text of its puzzles in one run.
struct Handover {
    QStringList arguments{};
    QByteArray standardInput{};
    QStringList files{}; ///< The text is written to each of these files.

    static Handover of(const Program& program, const QByteArray& text, const QDir& folder) {
        const QStringList named =
            program.build ? program.build->source().namedFiles : QStringList();
        const QString file = "puzzle.txt";
        const auto pathOf = [&](const QString& name) {
            return program.build ? name : folder.filePath(name);
        };
        if (program.input == InputForm::BoardInSource)
            return {.standardInput = program.details.reply, .files = {boardFile}};
        if (program.input == InputForm::LeetCode)
            return {.standardInput = text, .files = {boardFile}};
        if (isArgument(program.input))
            return {.arguments = QString::fromUtf8(text).trimmed().split(u' ')};
        switch (program.details.route) {
        case Route::FileArgument:
            return {.arguments = {pathOf(file)}, .files = {file}};
        case Route::FileArguments:
            return {.arguments = {pathOf(file), pathOf("answers.txt")}, .files = {file}};
        case Route::TypedFileName:
            return {.standardInput = pathOf(file).toUtf8() + '\n', .files = {file}};
        case Route::SizeArgument:
            return {{"9"}, text, named};
        case Route::Usual:
            break;
        }
        return {{}, text, named};
    }
};

} // namespace

std::variant<std::vector<Grid>, BoardMismatch>
Program::converted(std::span<const Grid> puzzles) const {
    const Board own = board();
    std::vector<Grid> all;
    all.reserve(puzzles.size());
    for (const Grid& puzzle : puzzles) {
        if (!takes(puzzle.board()))
            return BoardMismatch{own, puzzle.board()};
        all.push_back(puzzle.board() == own ? puzzle : puzzle.on(own));
    }
    return all;
}

int Program::parallelRuns() const {
    constexpr int mostRuns = 4;
    return build ? std::clamp(QThread::idealThreadCount(), 1, mostRuns) : 1;
}

std::vector<Grid> Program::paddingFor(std::size_t count) const {
    static const Grid easy =
        Grid::fromLine(
            "718453269265.98374439267581574986123681342957923715648192574836346829715857631492")
            .value();
    const std::size_t needed = input == InputForm::EulerFifty ? rowOf(input).mostPuzzles : 0;
    return std::vector(needed - std::min(count, needed), easy);
}

QByteArray Program::inputFor(std::span<const Grid> puzzles) const {
    const InputFormRow& form = rowOf(input);
    std::vector<Grid> all = paddingFor(puzzles.size());
    all.insert(all.end(), puzzles.begin(), puzzles.end());
    const QByteArray text =
        form.textOf(all, details.blank.isEmpty() ? QByteArray(1, form.blank) : details.blank);
    return details.omitsLastLineBreak ? text.trimmed() : text;
}

Run Program::run(std::span<const Grid> puzzles, Duration limit, const Cancelled& cancelled,
                 RunSettings settings) const {
    const QTemporaryDir temporary;
    const QDir folder(temporary.path());
    if (!temporary.isValid())
        return {.end = Run::End::NotStarted, .lastErrors = temporary.errorString().toUtf8()};
    const QByteArray text = inputFor(puzzles);
    const Handover handover = Handover::of(*this, text, folder);
    for (const QString& name : handover.files)
        if (QFile file(folder.filePath(name)); file.open(QIODevice::WriteOnly))
            file.write(text);

    settings.environment << "PYTHONUNBUFFERED=1" << "PYTHONDONTWRITEBYTECODE=1";
    if (build) {
        settings.folder = folder.path();
        // With a fixed seed, Python goes through a set in the same order in every run.
        settings.environment << "PYTHONHASHSEED=0" << "PYTHONUTF8=1" << "LC_ALL=C.UTF-8";
    }
    settings.environment << environment;
    if (habits.keepsRunning)
        settings.hasPrintedEnough = [&, sizeBefore = qint64{0}](const Run& soFar) mutable {
            constexpr qint64 mostBytesToSearch = 1 << 20;
            return std::exchange(sizeBefore, soFar.outputSize) < mostBytesToSearch &&
                   PrintedAnswers::in(soFar, puzzles, *this).solved == puzzles.size();
        };

    Run result = Run::of(command + handover.arguments, handover.standardInput,
                         limit + habits.startUpTime, cancelled, settings);
    result.written = input == InputForm::LeetCode
                         ? textWrittenIn(folder, SolveFunction::answerFile, {})
                         : textWrittenIn(folder, "*", text);
    if (!result.written.isEmpty() && !result.output.isEmpty() && !result.output.endsWith('\n'))
        result.output += '\n';
    result.output += result.written;
    return result;
}

} // namespace lowbit
