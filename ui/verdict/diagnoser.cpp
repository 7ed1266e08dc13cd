#include "ui/verdict/diagnoser.h"

#include "core/diagnosis/other_rules.h"

namespace lowbit {

namespace {

void examine(const Givens& puzzle, QPromise<Diagnoser::Findings>& promise) {
    const Grid& clues = puzzle.clues;
    const Cancelled cancelled = cancellationOf(promise);
    const Answer answer = answerOf(puzzle, {.limit = 2, .cancelled = cancelled});
    Diagnoser::Findings findings{verdictOf(clues, answer), answer.solution};
    promise.addResult(findings);

    // The window starts with an empty board, so that case must be quick.
    if (clues.isEmpty() && !puzzle.isSukaku()) {
        findings.diagnosis = {*findings.verdict};
        for (const Cell cell : answer.solution.filled())
            findings.possible[cell] = clues.board().digits();
        promise.addResult(findings);
        return;
    }
    findings.diagnosis = diagnose(puzzle, cancelled);
    if (findings.verdict == Verdict::Multiple) {
        findings.otherRules =
            puzzle.isSukaku() ? std::nullopt : rulesThatMakeUnique(clues, cancelled);
        findings.possible = possibleDigits(puzzle, cancelled);
    }
    if (findings.verdict == Verdict::Unique && !puzzle.isSukaku())
        findings.redundant = redundantClues(clues, cancelled);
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
    slowTimer_.setSingleShot(true);
    slowTimer_.setInterval(std::chrono::milliseconds(150));
    connect(&slowTimer_, &QTimer::timeout, this, [this] {
        state_ = State::Slow;
        emit changed();
    });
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

void Diagnoser::stop() {
    job_.cancel();
    slowTimer_.stop();
    state_ = State::Stopped;
    emit changed();
}

void Diagnoser::checkNow() {
    setStillTyping(false);
    if (state_ == State::Stopped)
        restart(document_->givens());
}

void Diagnoser::restart(const Givens& puzzle) {
    state_ = State::Usual;
    slowTimer_.start();
    examined_ = puzzle;
    findings_ = {};
    job_.stream([puzzle](QPromise<Findings>& promise) { examine(puzzle, promise); },
                [this](const Findings& findings) {
                    findings_ = findings;
                    if (findings.diagnosis) {
                        slowTimer_.stop();
                        state_ = State::Usual;
                    }
                    lastVerdict_ = findings.verdict;
                    isStillTyping_ &= findings.verdict != Verdict::Unique;
                    emit changed();
                });
    emit changed();
}

} // namespace lowbit
