#include "ui/verdict/diagnoser.h"

namespace lowbit {

Diagnoser::Diagnoser(Document& document) {
    connect(&document, &Document::cluesChanged, this,
            [this, &document] { restart(document.clues()); });
    restart(document.clues());
}

void Diagnoser::restart(const Grid& clues) {
    findings_ = {};
    worker_.start([this, clues](const Worker::Job& job) {
        const auto publish = [&](const Findings& findings) {
            job.reply([this, findings] {
                findings_ = findings;
                emit changed();
            });
        };
        const Answer answer =
            solveAll({&clues, 1}, {.limit = 2, .cancelled = job.cancellation()}).front();
        Findings findings{verdictOf(clues, answer), answer.solution};
        publish(findings);

        findings.diagnosis = diagnose(clues, job.cancellation());
        if (findings.verdict == Verdict::Multiple)
            findings.possible = possibleDigits(clues, job.cancellation());
        if (findings.verdict == Verdict::Unique)
            findings.redundant = redundantClues(clues);
        publish(findings);

        if (findings.verdict == Verdict::Unique && !clues.blanks().empty()) {
            findings.graded = true;
            findings.grade = gradeOf(clues, job.cancellation());
            publish(findings);
        }
    });
    emit changed();
}

} // namespace lowbit
