#include "core/course/lesson_player.h"

namespace lowbit {

LessonPlayer::LessonPlayer(Lesson lesson, std::size_t page) : lesson_(std::move(lesson)) {
    goToPage(page);
}

void LessonPlayer::goToPage(std::size_t page) {
    page_ = std::min(page, lesson_.pages.size() - 1);
    frames_ = framesOf(this->page());
    frame_ = 0;
    isLineOff_ = false;
    chosen_ = {};
    answer_.reset();
    feedback_.reset();
}

LessonPlayer::Stage LessonPlayer::stage() const {
    if (page().switchedOff && !isLineOff_)
        return Stage::SwitchingOff;
    if (page().question && !(feedback_ && feedback_->isRight))
        return Stage::Asking;
    return frame_ + 1 < frames_.size() ? Stage::Watching : Stage::Done;
}

void LessonPlayer::switchOff(Phase line) {
    isLineOff_ |= line == page().switchedOff;
}

const Question* LessonPlayer::openQuestion() const {
    const std::optional<Question>& question = page().question;
    return question && stage() == Stage::Asking ? &*question : nullptr;
}

void LessonPlayer::toggle(Digit digit) {
    if (openQuestion() != nullptr)
        chosen_.toggle(digit);
}

void LessonPlayer::answer(const LearnerAnswer& given) {
    if (openQuestion() == nullptr)
        return;
    if (const auto* digits = std::get_if<DigitSet>(&given))
        chosen_ = *digits;
    answer_ = given;
    feedback_ = Feedback::on(given, page());
}

void LessonPlayer::showAnswer() {
    if (const Question* question = openQuestion()) {
        answer(rightAnswerTo(*question));
        feedback_.value().wasShown = true;
    }
}

bool LessonPlayer::canStep(Direction direction) const {
    return direction == Direction::Forward ? stage() == Stage::Watching : frame_ > 0;
}

void LessonPlayer::step(Direction direction) {
    if (canStep(direction))
        direction == Direction::Forward ? ++frame_ : --frame_;
}

} // namespace lowbit
