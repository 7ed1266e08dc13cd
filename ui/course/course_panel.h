#pragma once

#include "ui/course/lesson_view.h"
#include "ui/course/question_box.h"

namespace lowbit {

/// The panel beside the board in the course: the choice of lesson, the page's text and question,
/// its view, and the buttons that move on.
class CoursePanel : public QWidget {
    Q_OBJECT

public:
    /// The actions that the panel makes buttons for. CourseMode sets their texts.
    struct Actions {
        QAction* lessonFiles;
        QList<QAction*> tasks;
        QAction* previousPage;
        QAction* showAnswer;
        QAction* stepBack;
        QAction* skip;
        QAction* proceed;
    };

    CoursePanel(CourseState& state, const Actions& actions);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void refresh();
    void refreshLessonList();
    /// Returns whether the page shows code, a tree or the like under its text.
    bool hasView() const;
    void refreshText();

    CourseState* state_;
    QComboBox* lessons_ = new QComboBox;
    QLabel* position_;
    Card* textCard_ = new Card;
    QVBoxLayout* paragraphs_ = new QVBoxLayout;
    QList<QLabel*> labels_;
    QLabel* taskNote_;
    QuestionBox* question_;
    LessonView* view_;
    QVBoxLayout* column_ = nullptr;
};

} // namespace lowbit
