#include "ui/play/coach.h"

namespace lowbit {

Coach::Coach(Document& document) : document_(&document) {
    connect(document_, &Document::puzzleChanged, this, [this](const Puzzle& before) {
        if (before.position != document_->position())
            dismiss();
    });
}

Coach::Advice Coach::answer(Question question, const Position& position,
                            const Cancelled& cancelled) {
    Advice advice{question, reviewOf(position)};
    if (!advice.review.isSound())
        return advice;
    const Candidates candidates(position, advice.review.narrowed);
    if (question == Question::AllSteps) {
        advice.steps = allDeductions(candidates);
    } else if (question == Question::Path) {
        Path path = pathFrom(candidates, cancelled);
        advice.steps = std::move(path.steps);
        advice.reachesSolution = path.solved;
    } else if (auto step =
                   question == Question::Hint ? easiestDeduction(candidates) : std::nullopt) {
        advice.steps.push_back(std::move(*step));
    }
    return advice;
}

void Coach::ask(Question question) {
    hintsAsked_ = question == Question::Hint ? hintsAsked_ + 1 : 0;
    const Reveal reveal = question == Question::Hint
                              ? static_cast<Reveal>(std::min(hintsAsked_ - 1, 2))
                              : Reveal::Everything;
    job_.start([question, position = document_->position()](
                   const Cancelled& cancelled) { return answer(question, position, cancelled); },
               [this, reveal](const Advice& advice) {
                   advice_ = advice;
                   reveal_ = reveal;
                   choose(0);
               });
}

void Coach::dismiss() {
    job_.cancel();
    advice_.reset();
    hintsAsked_ = 0;
    choose(std::nullopt);
}

void Coach::choose(std::optional<std::size_t> step) {
    chosen_ = advice_ && step < advice_->steps.size() ? step : std::nullopt;
    emit changed();
}

Position Coach::beforeStep() const {
    Position position = document_->position();
    if (advice_ && advice_->question == Question::Path)
        for (std::size_t index = 0; index < chosen_.value_or(0); ++index)
            apply(advice_->steps[index], position);
    return position;
}

Position Coach::afterStep() const {
    Position position = beforeStep();
    if (const Deduction* chosen = step())
        apply(*chosen, position);
    return position;
}

bool Coach::isStuck() const {
    if (!advice_ || advice_->question == Question::Check || !advice_->review.isSound() ||
        document_->position().digits().blanks().empty())
        return false;
    return advice_->question == Question::Path ? !advice_->reachesSolution : advice_->steps.empty();
}

} // namespace lowbit
