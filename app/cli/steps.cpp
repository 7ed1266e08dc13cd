#include "app/cli/steps.h"

#include "app/cli/json.h"
#include "core/wording/board_text.h"
#include "core/wording/deduction_text.h"
#include "core/wording/logic_text.h"
#include "core/wording/proof_text.h"

namespace lowbit::cli {
namespace {

QString keywordText(const Deduction& step) {
    return QString::fromUtf8(keywordOf(step.technique));
}

QJsonArray toJson(const std::vector<Candidate>& candidates) {
    QJsonArray array;
    for (const auto [cell, digit] : candidates)
        array.append(QJsonArray{BoardText::name(cell), digit.value()});
    return array;
}

/// Returns the lines of a deduction's proof as JSON, from `first` up to, but not including, `end`.
/// A line with Reason::Refuted has a smaller proof of its own. The lines of that smaller proof go
/// into the line's "proof" member.
QJsonArray toJson(const Proof& proof, LineIndex first, LineIndex end) {
    using Reason = ProofLine::Reason;
    const auto idOf = [](LineIndex line) { return static_cast<qint64>(line) + 1; };
    QJsonArray array;
    for (LineIndex index = first; index < end;) {
        const ProofLine& line = proof.lines[index];
        const LineIndex next = line.reason == Reason::Refuted ? proof.endOf(index) : index + 1;
        QJsonObject object{{"id", idOf(index)},
                           {"cell", BoardText::name(line.claim.candidate.cell)},
                           {"digit", line.claim.candidate.digit.value()},
                           {"is", line.claim.truth}};
        if (line.reason == Reason::Assumed) {
            object["assume"] = true;
        } else if (line.reason == Reason::Refuted) {
            object["proof"] = toJson(proof, index + 1, next);
        } else {
            QJsonArray sources;
            for (const LineIndex source : proof.sourcesOf(index))
                sources.append(idOf(source));
            object["from"] = sources;
        }
        if (line.reason == Reason::Pattern)
            object["technique"] = QString::fromUtf8(keywordOf(line.pattern));
        array.append(object);
        index = next;
    }
    return array;
}

QJsonObject toJson(const Deduction& step, const Board& board) {
    QJsonObject object{
        {"technique", keywordText(step)},
        {"rating", step.rating.tenths / 10.0},
        {"place", step.placement ? toJson(std::vector{*step.placement}) : QJsonArray()},
        {"eliminate", toJson(step.eliminations.list())},
        {"text", DeductionText::explain(step, board)}};
    if (!step.proof.empty())
        object["proof"] = toJson(step.proof, 0, step.proof.lines.size());
    return object;
}

/// Says why logic stops, although the position has no mistake and is not solved.
QString whyNoStep(const Board& board, const Review& review, Sought sought) {
    const QString limit = "Its advanced techniques need the classic 9 by 9 board.";
    if (!review.hasOneSolution)
        return "No step found: the puzzle has several solutions.";
    if (board.isClassic())
        return "No step found with that technique.";
    return sought == Sought::OneTechnique
               ? "Lowbit found no step with that technique. " + limit
               : "Lowbit has no simpler step: no single, locked candidate or subset is left. " +
                     limit;
}

} // namespace

QCommandLineOption proofsOption() {
    return {"proofs", "Print the numbered lines of each chain's proof under its step."};
}

StepStyle stepStyleOf(const Arguments& arguments) {
    return arguments.has("json")     ? StepStyle::Json
           : arguments.has("proofs") ? StepStyle::WithProof
                                     : StepStyle::Sentence;
}

QByteArray stepsReport(const Position& position, const Review& review,
                       const std::vector<Deduction>& steps, Sought sought, StepStyle style) {
    Position after = position;
    for (const Deduction& step : steps)
        apply(step, after);
    const bool solved = review.isSound() && after.digits().blanks().empty();
    const bool stopsEarly = sought == Sought::WholePath && !solved;

    QString note = LogicText::describe(review);
    if (note.isEmpty() && steps.empty() && solved)
        note = "The puzzle is solved.";
    else if (note.isEmpty() && (steps.empty() || (stopsEarly && review.hasOneSolution)))
        note = whyNoStep(position.board(), review, sought);
    else if (note.isEmpty() && stopsEarly && style != StepStyle::Json)
        note = "Logic runs out here: the puzzle has several solutions.";

    if (style == StepStyle::Json) {
        QJsonArray array;
        for (const Deduction& step : steps)
            array.append(toJson(step, position.board()));
        QJsonObject object{{"solved", solved}, {"steps", array}};
        if (!note.isEmpty())
            object["note"] = note;
        return jsonLine(object);
    }
    QString text;
    for (const Deduction& step : steps) {
        text += QString("%1 %2: %3\n")
                    .arg(step.rating.toString().c_str(), keywordText(step),
                         DeductionText::explain(step, position.board()));
        if (style == StepStyle::WithProof)
            text += ProofText::numberedLines(step.proof);
    }
    return (note.isEmpty() ? text : text + note + '\n').toUtf8();
}

} // namespace lowbit::cli
