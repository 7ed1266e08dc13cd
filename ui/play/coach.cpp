#include "ui/play/coach.h"

#include "core/game/moves.h"
#include "core/logic/needed_marks.h"

#include <QDeadlineTimer>

namespace lowbit {
namespace {

/// Returns a single that can be found from the digits alone, without any pencil marks. Returns
/// nothing if the position has no such single.
std::optional<Deduction> singleWithoutMarks(const Position& position, bool isUnique) {
    const Candidates candidates(withoutMarks(position, position.digits().blanks()), isUnique);
    const std::optional<Deduction> hidden = easiestDeduction(candidates, Technique::HiddenSingle);
    return hidden ? hidden : easiestDeduction(candidates, Technique::NakedSingle);
}

/// Groups the steps by technique. The groups are ordered by the easiest step in each group.
std::vector<Deduction> byTechnique(std::vector<Deduction> steps) {
    for (auto group = steps.begin(); group != steps.end();)
        group = std::stable_partition(group, steps.end(),
                                      [technique = group->technique](const Deduction& step) {
                                          return step.technique == technique;
                                      });
    return steps;
}

} // namespace

Coach::Coach(Document& document) : document_(&document) {
    const auto endPractice = [this] {
        if (std::exchange(practice_, std::nullopt))
            dismiss();
    };
    connect(document_, &Document::cluesChanged, this, endPractice);
    connect(document_, &Document::currentChanged, this, endPractice);
    connect(document_, &Document::puzzleChanged, this, [this](const Puzzle& before) {
        if (before.position != document_->position() ||
            before.notes.emptied != document_->puzzle().notes.emptied)
            followMove();
    });
}

void Coach::followMove() {
    // Decide whether the practice (the exercise for one technique) continues. One new entry counts
    // as an attempt at the exercise. The practice ends if there are more new entries, or if a digit
    // of its starting position has been removed.
    const Grid digits = document_->position().digits();
    if (practice_ && (practiceIsDone_ || !digits.extends(practice_->start.digits()) ||
                      (digits.filled() - practice_->start.digits().filled()).hasSeveral()))
        practice_.reset();
    dismiss();
    if (practice_)
        ask(Question::Attempt);
}

void Coach::practise(const Practice& practice) {
    practice_ = practice;
    practiceIsDone_ = false;
    dismiss();
}

LogicOptions Coach::optionsFor(Question question, QPromise<Report>& promise) {
    static constexpr int quietMilliseconds = 100;
    const auto report = [question, &promise, quiet = QDeadlineTimer(quietMilliseconds),
                         atFirst = std::size_t{0}](const LogicProgress& progress) mutable {
        atFirst = std::max(atFirst, progress.total);
        if (!quiet.hasExpired())
            return;
        quiet.setRemainingTime(quietMilliseconds);
        // A path is the whole series of steps towards the solution. `progress.tried` starts again
        // for each of these steps. So a path's progress is measured by the number of candidates
        // that have been removed.
        const std::size_t done =
            question == Question::Path ? atFirst - progress.total : progress.tried;
        promise.addResult(Progress{static_cast<int>(100 * done / atFirst)});
    };
    return {cancellationOf(promise), report};
}

Coach::Advice Coach::answer(Question question, const Position& played, CellSet emptied,
                            const LogicOptions& options) {
    Advice advice{question, reviewOf(played, options.cancelled)};
    Review& review = advice.review;
    // Only Question::Check reports pencil marks that lack the right digit, and only while no entry
    // is wrong. A wrong entry removes its digit from the marks of its peers, so those marks would
    // be reported although the real mistake is the entry.
    const bool mentionsMarks =
        question == Question::Check && review.wrongEntries.empty() && !review.deadEnd;
    review.wrongMarks =
        mentionsMarks ? review.wrongMarks | (emptied & played.digits().blanks()) : CellSet{};
    if (!review.isSound() || question == Question::Check)
        return advice;
    const Position position = withoutMarks(played, review.incompleteMarks);
    const Candidates candidates(position, review.hasOneSolution);
    advice.reliesOn = narrowedCells(position);
    if (question == Question::AllSteps) {
        advice.steps = byTechnique(allDeductions(candidates, {}, options));
    } else if (question == Question::Path) {
        Path path = pathFrom(candidates, options);
        advice.steps = std::move(path.steps);
        advice.reachesSolution = path.solved;
        advice.start = position.digits();
    } else if (const std::optional<Deduction> step = easiestDeduction(candidates, {}, options)) {
        advice.steps = {*step};
        advice.reliesOn = marksNeededBy(*step, position, review.hasOneSolution);
        // The step may depend on pencil marks that the player has not finished writing. If there is
        // a single that needs no marks, suggest that single instead, because its reason does not
        // depend on them.
        if (const std::optional<Deduction> single =
                advice.reliesOn.empty() ? std::nullopt
                                        : singleWithoutMarks(position, review.hasOneSolution)) {
            advice.steps = {*single};
            advice.reliesOn = {};
        }
    }
    return advice;
}

Coach::Advice Coach::answer(Question question, const Practice& practice, const Position& position) {
    Advice advice{.question = question,
                  .review = reviewOf(practice.start),
                  .attempt = practice.judge(position)};
    if (question != Question::Hint)
        return advice;
    if (const std::optional<Deduction> step =
            advice.attempt.step
                ? advice.attempt.step
                : easiestDeduction(Candidates(practice.start, true), practice.technique))
        advice.steps = {*step};
    return advice;
}

Coach::Reveal Coach::revealAsked() const {
    if (hintsAsked_ == 1 && !(practice_ && practiceIsDone_))
        return Reveal::Place;
    // When practising, the person knows the technique already, so the hint skips the stage that
    // names the technique.
    return hintsAsked_ == 2 && !practice_ ? Reveal::Technique : Reveal::Everything;
}

void Coach::ask(Question question) {
    question_ = question;
    emit questionChanged();
    hintsAsked_ = question == Question::Hint ? hintsAsked_ + 1 : 0;
    if (hintsAsked_ > 1 && !practice_ && (progress_ || advice_)) {
        // The step has been found or is being looked for. Do not look again, because that can take
        // long.
        reveal_ = revealAsked();
        emit changed();
        return;
    }
    const Puzzle& game = document_->puzzle();
    job_.stream(
        [question, position = game.position, emptied = automatic_ ? game.notes.emptied : CellSet{},
         practice =
             isAboutPractice(question) ? practice_ : std::nullopt](QPromise<Report>& promise) {
            promise.addResult(
                practice ? answer(question, *practice, position)
                         : answer(question, position, emptied, optionsFor(question, promise)));
        },
        [this](const Report& report) { receive(report); });
}

void Coach::receive(const Report& report) {
    if (const auto* progress = std::get_if<Progress>(&report)) {
        const bool isFirst = !std::exchange(progress_, *progress);
        if (isFirst) {
            advice_.reset();
            choose(std::nullopt);
        }
        emit progressed();
        return;
    }
    const auto& advice = std::get<Advice>(report);
    progress_.reset();
    advice_ = advice;
    reveal_ = revealAsked();
    practiceIsDone_ |= advice.attempt.result == Practice::Attempt::Result::Done;
    choose(0);
}

void Coach::dismiss() {
    job_.cancel();
    question_.reset();
    emit questionChanged();
    progress_.reset();
    advice_.reset();
    hintsAsked_ = 0;
    choose(std::nullopt);
}

void Coach::choose(std::optional<std::size_t> step) {
    chosen_ = advice_ && step < advice_->steps.size() ? step : std::nullopt;
    emit changed();
}

SteppedGame Coach::beforeStep() const {
    SteppedGame game(document_->puzzle(), advice_ ? advice_->review.incompleteMarks : CellSet{});
    if (advice_ && advice_->question == Question::Path)
        for (std::size_t index = 0; index < chosen_.value_or(0); ++index)
            game.apply(advice_->steps[index]);
    return game;
}

Position Coach::positionOfStep() const {
    return practice_ && advice_ && isAboutPractice(advice_->question)
               ? practice_->start
               : beforeStep().trustedPosition();
}

Puzzle Coach::afterStep() const {
    SteppedGame game = beforeStep();
    if (const Deduction* chosen = step())
        game.apply(*chosen);
    return game.puzzle();
}

bool Coach::isStuck() const {
    if (!advice_ || advice_->question <= Question::Check || !advice_->review.isSound() ||
        document_->position().digits().blanks().empty())
        return false;
    return advice_->question == Question::Path ? !advice_->reachesSolution : advice_->steps.empty();
}

} // namespace lowbit
