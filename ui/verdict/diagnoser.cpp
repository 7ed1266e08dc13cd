#include "ui/verdict/diagnoser.h"

namespace lowbit {

namespace {

void examine(const Givens& puzzle, QPromise<Diagnoser::Findings>& promise) {
    const Grid& clues = puzzle.clues;
    const Cancelled cancelled = cancellationOf(promise);
    const Answer answer = answerOf(puzzle, {.limit = 2, .cancelled = cancelled});
    Diagnoser::Findings findings{verdictOf(clues, answer), answer.solution};
    promise.addResult(findings);

    findings.diagnosis = diagnose(puzzle, cancelled);
    if (puzzle == Givens{}) // The window starts with an empty board, so that case must be quick.
        findings.possible.items.fill(DigitSet::all());
    else if (findings.verdict == Verdict::Multiple)
        findings.possible = possibleDigits(puzzle, cancelled);
    if (findings.verdict == Verdict::Unique && !puzzle.isSukaku())
        findings.redundant = redundantClues(clues);
    promise.addResult(findings);

    if (findings.verdict == Verdict::Unique && !clues.blanks().empty()) {
        const auto reportNesting = [&](const LogicProgress&) {
            if (!std::exchange(findings.isNesting, true))
                promise.addResult(findings);
        };
        findings.grade = gradeOf(puzzle, {cancelled, reportNesting});
        promise.addResult(findings);
    }
}

} // namespace

Diagnoser::Diagnoser(Document& document, QObject* parent) : QObject(parent), document_(&document) {
    connect(&document, &Document::cluesChanged, this,
            [this, &document] { restart(document.givens()); });
    restart(document.givens());
}

const Diagnoser::Findings& Diagnoser::findings() const {
    static const Findings nothing;
    return examined_ == document_->givens() ? findings_ : nothing;
}

void Diagnoser::setStillTyping(bool isTyping) {
    if (std::exchange(isStillTyping_, isTyping) != isTyping)
        emit changed();
}

void Diagnoser::restart(const Givens& puzzle) {
    examined_ = puzzle;
    findings_ = {};
    job_.stream([puzzle](QPromise<Findings>& promise) { examine(puzzle, promise); },
                [this](const Findings& findings) {
                    findings_ = findings;
                    lastVerdict_ = findings.verdict;
                    isStillTyping_ &= findings.verdict != Verdict::Unique;
                    emit changed();
                });
    emit changed();
}

} // namespace lowbit
