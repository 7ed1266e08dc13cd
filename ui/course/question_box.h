#pragma once

#include "ui/course/course_state.h"
#include "ui/parts/widgets.h"

namespace lowbit {

/// A page's question, the buttons for its answer, and the explanation of the last answer.
class QuestionBox : public QWidget {
    Q_OBJECT

public:
    explicit QuestionBox(CourseState& state);

    void refresh();
    /// Sets the size of the text, as a multiple of the usual size.
    void setTextScale(qreal scale);

private:
    void refreshDigits(const LessonPlayer& player, Question::Form form);
    void refreshChoices(const LessonPlayer& player, const Question& question);
    static QString instructionFor(Question::Form form);
    static QString verdictOf(const Feedback& feedback);

    CourseState* state_;
    QLabel* question_;
    QLabel* feedback_;
    QWidget* digitRow_ = new QWidget;
    /// The digit buttons from left to right, and the label above each.
    std::vector<std::pair<QToolButton*, QLabel*>> digits_;
    std::vector<QToolButton*> choices_;
};

} // namespace lowbit
