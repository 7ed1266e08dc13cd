#include "app/cli/judge_output.h"

#include "app/cli/json.h"
#include "core/wording/board_text.h"
#include "core/wording/judge_text.h"
#include "core/wording/search_text.h"

namespace lowbit::cli {
namespace {

QString textOf(const Report::Failure& failure) {
    QStringList lines{JudgeText::describe(failure.fault), JudgeText::extent(failure),
                      JudgeText::steps(failure)};
    lines.removeAll(QString());
    return lines.join(u'\n').replace(QChar::Nbsp, u' ');
}

QJsonObject objectOf(const Report::Failure& failure) {
    constexpr std::array kinds{"wrong-answer", "wrong-answer", "bad-output",
                               "crash",        "timeout",      "state-leak"};
    const Fault& fault = failure.fault;
    QJsonArray puzzles;
    for (const Grid& puzzle : fault.puzzles)
        puzzles.append(puzzle.toLine().c_str());
    QJsonObject object{{"kind", kinds.at(static_cast<std::size_t>(fault.kind))},
                       {"puzzles", puzzles},
                       {"count", static_cast<qint64>(failure.count)},
                       {"text", textOf(failure).replace(u'\n', u' ')}};
    if (fault.answer) {
        QJsonArray cells;
        for (const Cell cell : fault.faultyCells())
            cells.append(BoardText::name(cell));
        object["answer"] = fault.answer->toLine().c_str();
        object["cells"] = cells;
        object["changed-clue"] = !fault.answer->extends(fault.puzzles.back());
    }
    if (const QString words = JudgeText::lastOutput(fault); !words.isEmpty())
        object["output"] = words;
    return object;
}

QJsonObject objectOf(const Report::Timing& timing) {
    QJsonObject steps;
    for (const Trial& trial : timing.trials)
        steps[QString::fromUtf8(rowOf(trial.strategy).keyword)] =
            trial.outcome == Outcome::Searching
                ? QJsonValue()
                : static_cast<qint64>(trial.placements + trial.undos);
    return {{"puzzle", timing.puzzle.toLine().c_str()},
            {"seconds", timing.time.count()},
            {"steps", steps}};
}

/// Returns the answer as lines of text, with the faulty cells in brackets.
QStringList rowsOf(const Grid& answer, CellSet faulty) {
    QStringList rows(9);
    for (const Cell cell : allCells)
        rows[cell.row()] += QString(faulty.contains(cell) ? "[%1]" : " %1 ")
                                .arg(QChar(answer.characters()[cell.index()])) +
                            (cell.column() == 2 || cell.column() == 5 ? "|" : "");
    for (const qsizetype row : {6, 3})
        rows.insert(row, "---------+---------+---------");
    return rows;
}

QString sectionOf(const Report::Failure& failure) {
    const Fault& fault = failure.fault;
    QStringList lines = textOf(failure).split(u'\n');
    const auto quote = [&lines](const QString& heading, const QStringList& quoted) {
        lines << heading;
        for (const QString& line : quoted)
            lines << "  " + line;
    };
    QStringList puzzles;
    for (const Grid& puzzle : fault.puzzles)
        puzzles << QString::fromStdString(puzzle.toLine());
    quote("Input:", puzzles);
    if (fault.answer)
        quote("Its answer:", rowsOf(*fault.answer, fault.faultyCells()));
    if (const QString words = JudgeText::lastOutput(fault); !words.isEmpty())
        quote("It last printed:", words.split(u'\n'));
    return '\n' + JudgeText::name(fault.kind) + "\n  " + lines.join("\n  ") + '\n';
}

QString tableOf(const Report& report) {
    QString text;
    const auto addRow = [&text](const QStringList& cells) {
        for (const QString& cell : cells)
            text += cell.rightJustified(8);
        text += '\n';
    };
    QStringList heading{"Puzzle", "Blanks", "Time"};
    for (const StrategyRow& strategy : strategyTable)
        heading << SearchText::shortName(strategy.id);
    addRow(heading);
    for (const Report::Timing& timing : report.timings)
        addRow(JudgeText::cells(timing));
    return '\n' + JudgeText::aboutTimings(report) + '\n' + text;
}

} // namespace

QByteArray jsonOf(const Report& report) {
    QJsonArray failures;
    for (const Report::Failure& failure : report.failures)
        failures.append(objectOf(failure));
    QJsonArray times;
    for (const Report::Timing& timing : report.timings)
        times.append(objectOf(timing));
    return jsonLine({{"passed", static_cast<qint64>(report.passed)},
                     {"failed", static_cast<qint64>(report.failed)},
                     {"skipped", static_cast<qint64>(report.skipped)},
                     {"failures", failures},
                     {"times", times}});
}

QByteArray plainTextOf(const Report& report) {
    QString text = JudgeText::summary(report) + ".\n";
    for (const Report::Failure& failure : report.failures)
        text += sectionOf(failure);
    const auto isTimeout = [](const Report::Failure& one) {
        return one.fault.kind == Fault::Kind::Timeout;
    };
    if (report.passed > 0 && std::ranges::all_of(report.failures, isTimeout))
        text += tableOf(report);
    return text.toUtf8();
}

} // namespace lowbit::cli
