#include "app/cli/json.h"
#include "app/cli/pipeline.h"
#include "app/cli/rules_note.h"
#include "core/diagnosis/diagnosis.h"
#include "core/formats/board_hints.h"
#include "core/wording/board_text.h"
#include "core/wording/diagnosis_text.h"

namespace lowbit::cli {
namespace {

const char* keywordOf(Verdict verdict) {
    return verdictKeywords.at(static_cast<std::size_t>(verdict));
}

QStringList regionFaultsOf(const Board& board) {
    QStringList sentences;
    for (const RegionFault fault : board.regionFaults())
        sentences << BoardText::describe(fault, board);
    return sentences;
}

QByteArray asJson(const Diagnosis& diagnosis, const Grid& clues, std::optional<Rules> rules) {
    QJsonArray repairs;
    for (const Repair& repair : diagnosis.repairs)
        repairs.append(QJsonObject{{"puzzle", repair.puzzle.toLine().c_str()},
                                   {"text", DiagnosisText::describe(repair, clues)}});
    QJsonObject object{{"verdict", keywordOf(diagnosis.verdict)}, {"repairs", repairs}};

    QJsonArray contradiction;
    for (const Cell cell : diagnosis.contradiction)
        contradiction.append(BoardText::name(cell));
    if (!contradiction.isEmpty())
        object["contradiction"] = contradiction;
    if (!diagnosis.suggestion.isEmpty())
        object["suggestion"] = diagnosis.suggestion.toLine().c_str();
    if (rules)
        object["unique_with_rules"] = lowbit::keywordOf(*rules);
    if (const QStringList faults = regionFaultsOf(clues.board()); !faults.isEmpty())
        object["region_faults"] = QJsonArray::fromStringList(faults);
    return jsonLine(object);
}

/// Returns the verdict, followed by indented lines of explanation for a person to read.
QByteArray asText(const Diagnosis& diagnosis, const Grid& clues, std::optional<Rules> /*rules*/) {
    constexpr std::size_t mostShown = 10;
    QStringList lines{keywordOf(diagnosis.verdict), BoardText::clash(clues),
                      DiagnosisText::advice(diagnosis)};
    lines += regionFaultsOf(clues.board());
    lines.removeDuplicates(); // BoardText::clash() names the first fault of the regions too.
    for (const Repair& repair :
         std::span(diagnosis.repairs).first(std::min(mostShown, diagnosis.repairs.size())))
        lines << DiagnosisText::describe(repair, clues);
    if (diagnosis.repairs.size() > mostShown)
        lines << QString("and %1 more; --json lists all").arg(diagnosis.repairs.size() - mostShown);
    lines.removeAll(QString());
    return lines.join("\n  ").replace(QChar::Nbsp, u' ').toUtf8() + '\n';
}

Status check(const Arguments& arguments) {
    const auto format = arguments.has("json") ? asJson : asText;
    const auto handler = [format](const Record& record, Reply& reply) {
        const Grid& clues = record.puzzle.position.clues;
        const Diagnosis diagnosis = diagnose(record.puzzle.position.givens());
        const std::optional<Rules> rules = diagnosis.verdict == Verdict::Multiple
                                               ? likelyRulesOf(record.puzzle.position.givens())
                                               : std::nullopt;
        reply.text += format(diagnosis, clues, rules);
        if (rules)
            reply.complaints << QString("lowbit-cli: note: the puzzle at line %1 %2")
                                    .arg(record.lines.first)
                                    .arg(noteOnRules(*rules));
        if (diagnosis.verdict != Verdict::Unique)
            reply.status = std::max(reply.status, Status::Negative);
    };
    return runBatches(arguments, {arguments.threads(), 32}, eachRecord(handler));
}

} // namespace

Command checkCommand() {
    return {"check",
            "Print each puzzle's verdict, and the likely slips if it is not unique.",
            {jsonOption(), threadsOption()},
            check};
}

} // namespace lowbit::cli
