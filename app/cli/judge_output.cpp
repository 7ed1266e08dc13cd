#include "app/cli/judge_output.h"

#include "app/cli/json.h"
#include "core/wording/board_text.h"
#include "core/wording/judge_text.h"
#include "core/wording/recording_text.h"
#include "core/wording/search_text.h"

#include <QRegularExpression>

namespace lowbit::cli {
namespace {

QString textOf(const Report::Failure& failure) {
    QStringList lines{JudgeText::describe(failure), JudgeText::extent(failure)};
    if (failure.blame)
        lines << RecordingText::heading(*failure.blame) + '.'
              << RecordingText::explanation(*failure.blame);
    lines << JudgeText::steps(failure);
    lines.removeAll(QString());
    return lines.join(u'\n').replace(QChar::Nbsp, u' ');
}

QJsonObject objectOf(const Report::Failure& failure, const Program& program) {
    constexpr std::array kinds{"wrong-answer", "wrong-answer", "bad-output",
                               "crash",        "timeout",      "state-leak"};
    const Fault& fault = failure.fault;
    QJsonArray puzzles;
    for (const Grid& puzzle : fault.puzzles)
        puzzles.append(puzzle.toLine().c_str());
    QJsonArray sourceLines;
    for (const SourceLine line : failure.sourceLines())
        sourceLines.append(qint64{line});
    QJsonObject object{{"kind", kinds.at(static_cast<std::size_t>(fault.kind))},
                       {"puzzles", puzzles},
                       {"input", QString::fromUtf8(program.inputFor(fault.puzzles))},
                       {"source_lines", sourceLines},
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
    const Board& board = answer.board();
    const int side = board.boxHeight(); // The boards of the forms of input have square boxes.
    QStringList rows(board.size());
    for (const Cell cell : board.cells()) {
        if (cell.column() > 0 && cell.column() % side == 0)
            rows[cell.row()] += u'|';
        rows[cell.row()] +=
            QString(faulty.contains(cell) ? "[%1]" : " %1 ")
                .arg(answer[cell] ? BoardText::name(answer.digitAt(cell), board) : ".");
    }
    for (int row = board.size() - side; row > 0; row -= side)
        rows.insert(row, QStringList(side, QString(qsizetype{3} * side, u'-')).join(u'+'));
    return rows;
}

/// Returns the heading and the indented text, or nothing if the text is empty.
QStringList quoted(const QString& heading, const QString& text) {
    if (text.isEmpty())
        return {};
    return QString(heading + '\n' + text).replace(u'\n', "\n  ").split(u'\n');
}

/// Returns the input for the report. If it is long, only its last lines are returned.
QString shownInput(const QByteArray& input) {
    constexpr qsizetype mostLines = 40;
    const QString text = QString::fromUtf8(input).trimmed();
    return text.count(u'\n') < mostLines ? text : "...\n" + text.section(u'\n', -mostLines / 2);
}

QString sectionOf(const Report::Failure& failure, const Program& program) {
    const Fault& fault = failure.fault;
    QStringList lines = textOf(failure).split(u'\n');
    lines << quoted(needsDriver(program.input) ? "The puzzle:" : "Input:",
                    shownInput(program.inputFor(fault.puzzles)));
    if (fault.answer)
        lines << quoted(fault.puzzles.size() > 1 ? "Its answer to the last puzzle:" : "Its answer:",
                        rowsOf(*fault.answer, fault.faultyCells()).join(u'\n'));
    if (!fault.error)
        lines << quoted("It last printed:", JudgeText::lastOutput(fault));
    return '\n' + JudgeText::name(fault.kind) + "\n  " + lines.join("\n  ") + '\n';
}

QString introductionOf(const Report& report) {
    QStringList lines{JudgeText::summary(report) + '.', JudgeText::describe(report.program.value()),
                      JudgeText::advice(report)};
    lines.removeAll(QString());
    return lines.join(u'\n') + '\n';
}

QString tableOf(const Report& report) {
    QString text;
    const auto addRow = [&text](const QStringList& cells) {
        for (const QString& cell : cells)
            text += cell.rightJustified(8);
        text += '\n';
    };
    QStringList heading{"Puzzle", "Blanks", "Time"};
    for (const StrategyRow& strategy : usualStrategies)
        heading << SearchText::shortName(strategy.id);
    addRow(heading);
    for (const Report::Timing& timing : report.timings)
        addRow(JudgeText::cells(timing));
    return '\n' + JudgeText::aboutTimings(report) + '\n' + text;
}

} // namespace

QByteArray jsonOf(const Report& report, const QString& name) {
    constexpr std::array verdicts{"accepted", "too-slow", "wrong", "not-run"};
    QJsonArray failures;
    for (const Report::Failure& failure : report.failures)
        failures.append(objectOf(failure, report.program.value()));
    QJsonArray times;
    for (const Report::Timing& timing : report.timings)
        times.append(objectOf(timing));
    QJsonObject object{{"program", name},
                       {"verdict", verdicts.at(static_cast<std::size_t>(report.verdict()))},
                       {"passed", static_cast<qint64>(report.passed)},
                       {"failed", static_cast<qint64>(report.failed)},
                       {"skipped", static_cast<qint64>(report.skipped)},
                       {"failures", failures},
                       {"times", times}};
    if (report.notRun) {
        object["text"] = JudgeText::describe(*report.notRun);
        object["output"] = JudgeText::lastOutput(*report.notRun);
        if (const SourceLine line = report.notRun->line(); line != 0)
            object["source_lines"] = QJsonArray{qint64{line}};
    } else {
        object["input"] = QString::fromUtf8(rowOf(report.program.value().input).keyword);
        object["text"] = introductionOf(report).simplified();
    }
    return jsonLine(object);
}

QByteArray plainTextOf(const Report& report) {
    QString text = introductionOf(report);
    for (const Report::Failure& failure : report.failures)
        text += sectionOf(failure, report.program.value());
    if (report.passed > 0 && report.verdict() != Report::Verdict::Wrong)
        text += tableOf(report);
    return text.toUtf8();
}

QString plainTextOf(const NotRun& notRun) {
    const bool isCompiler = notRun.cause == NotRun::Cause::NotBuilt;
    return (QStringList{JudgeText::describe(notRun)} +
            quoted("The likeliest input:", shownInput(notRun.input)) +
            quoted(isCompiler ? "The compiler printed:" : "It printed:",
                   JudgeText::lastOutput(notRun)))
        .join(u'\n');
}

QByteArray plainTableOf(QList<QStringList> rows) {
    static const QRegularExpression control(R"(\p{Cc})");
    rows.prepend(JudgeText::tableHeadings());
    QList<qsizetype> widths(rows.first().size());
    for (const QStringList& row : rows)
        for (qsizetype column = 0; column < row.size(); ++column)
            widths[column] = std::max(widths[column], row[column].size());
    QString text;
    for (QStringList row : rows) {
        for (qsizetype column = 0; column < row.size(); ++column)
            row[column] = row[column].replace(control, "?").leftJustified(widths[column]);
        text += row.join("  ").trimmed() + '\n';
    }
    return text.toUtf8();
}

} // namespace lowbit::cli
