#pragma once

#include "core/board/direction.h"
#include "core/course/answers.h"
#include "core/course/page_frames.h"

namespace lowbit {

/// The learner's place in one lesson. Each page goes through those of these stages that it has:
///
///     SwitchingOff  -->  Asking  -->  Watching  -->  Done
class LessonPlayer {
public:
    enum class Stage : std::uint8_t { SwitchingOff, Asking, Watching, Done };

    explicit LessonPlayer(Lesson lesson, std::size_t page = 0);

    const Lesson& lesson() const { return lesson_; }
    std::size_t pageIndex() const { return page_; }
    const LessonPage& page() const { return lesson_.pages[page_]; }
    bool isLastPage() const { return page_ + 1 == lesson_.pages.size(); }
    /// Starts the page afresh.
    void goToPage(std::size_t page);
    Stage stage() const;

    /// Switches the line off, if it is the line that the page is about.
    void switchOff(Phase line);

    /// Returns the page's question if it is waiting for an answer, or else null.
    const Question* openQuestion() const;
    /// Returns the digits or bits that the learner has chosen for the answer so far.
    DigitSet chosenDigits() const { return chosen_; }
    void toggle(Digit digit);
    /// Does nothing unless a question is open.
    void answer(const LearnerAnswer& given);
    void showAnswer();
    const std::optional<LearnerAnswer>& lastAnswer() const { return answer_; }
    const std::optional<Feedback>& feedback() const { return feedback_; }

    const PageFrame& frame() const { return frames_[frame_]; }
    std::size_t frameIndex() const { return frame_; }
    std::size_t frameCount() const { return frames_.size(); }
    bool canStep(Direction direction) const;
    void step(Direction direction);

private:
    Lesson lesson_;
    std::size_t page_ = 0;
    std::vector<PageFrame> frames_;
    std::size_t frame_ = 0;
    bool isLineOff_ = false;
    DigitSet chosen_;
    std::optional<LearnerAnswer> answer_;
    std::optional<Feedback> feedback_;
};

} // namespace lowbit
