#include "ui/verdict/diagnoser.h"

namespace lowbit {

namespace {

void examine(const Grid& clues, QPromise<Diagnoser::Findings>& promise) {
    const Cancelled cancelled = cancellationOf(promise);
    const Answer answer = solveAll({&clues, 1}, {.limit = 2, .cancelled = cancelled}).front();
    Diagnoser::Findings findings{verdictOf(clues, answer), answer.solution};
    promise.addResult(findings);

    findings.diagnosis = diagnose(clues, cancelled);
    if (findings.verdict == Verdict::Multiple)
        findings.possible = possibleDigits(clues, cancelled);
    if (findings.verdict == Verdict::Unique)
        findings.redundant = redundantClues(clues);
    promise.addResult(findings);

    if (findings.verdict == Verdict::Unique && !clues.blanks().empty()) {
        const auto saySo = [&](const LogicProgress&) {
            if (!std::exchange(findings.isNesting, true))
                promise.addResult(findings);
        };
        findings.grade = gradeOf(clues, {cancelled, saySo});
        promise.addResult(findings);
    }
}

} // namespace

Diagnoser::Diagnoser(Document& document, QObject* parent) : QObject(parent) {
    connect(&document, &Document::cluesChanged, this,
            [this, &document] { restart(document.clues()); });
    restart(document.clues());
}

void Diagnoser::restart(const Grid& clues) {
    findings_ = {};
    job_.stream([clues](QPromise<Findings>& promise) { examine(clues, promise); },
                [this](const Findings& findings) {
                    findings_ = findings;
                    emit changed();
                });
    emit changed();
}

} // namespace lowbit
