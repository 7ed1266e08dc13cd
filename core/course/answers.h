#pragma once

#include "core/course/lesson.h"

namespace lowbit {

/// Judges a learner's answer. The explanation of a wrong answer points to what on the board speaks
/// against it.
struct Feedback {
    bool isRight = false;
    QString text{};
    bool wasShown = false; ///< Whether the learner asked for the answer instead of giving it.

    /// The page must have a question, and the answer must have the form that it asks for.
    static Feedback on(const LearnerAnswer& answer, const LessonPage& page);
};

LearnerAnswer rightAnswerTo(const Question& question);

} // namespace lowbit
