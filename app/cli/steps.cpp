#include "app/cli/steps.h"

#include "app/cli/json.h"
#include "ui/wording/board_text.h"
#include "ui/wording/deduction_text.h"
#include "ui/wording/logic_text.h"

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

QJsonObject toJson(const Deduction& step) {
    return {{"technique", keywordText(step)},
            {"rating", step.rating.tenths / 10.0},
            {"place", step.placement ? toJson(std::vector{*step.placement}) : QJsonArray()},
            {"eliminate", toJson(step.eliminations.list())},
            {"text", DeductionText::explain(step)}};
}

} // namespace

QByteArray stepsReport(const Position& position, const Review& review,
                       const std::vector<Deduction>& steps, bool json) {
    Position after = position;
    for (const Deduction& step : steps)
        apply(step, after);
    const bool solved = review.isSound() && after.digits().blanks().empty();

    QString note = LogicText::describe(review);
    if (note.isEmpty() && steps.empty() && solved)
        note = "The puzzle is solved.";
    else if (note.isEmpty() && steps.empty())
        note = review.narrowed ? "No step found. lowbit-cli solve can finish it by search."
                               : "No step found: the puzzle has several solutions.";

    if (json) {
        QJsonArray array;
        for (const Deduction& step : steps)
            array.append(toJson(step));
        QJsonObject object{{"solved", solved}, {"steps", array}};
        if (!note.isEmpty())
            object["note"] = note;
        return jsonLine(object);
    }
    QString text;
    for (const Deduction& step : steps)
        text += QString("%1 %2: %3\n")
                    .arg(step.rating.toString().c_str(), keywordText(step),
                         DeductionText::explain(step));
    return (note.isEmpty() ? text : text + note + '\n').toUtf8();
}

} // namespace lowbit::cli
