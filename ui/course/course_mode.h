#pragma once

#include "ui/board/mode.h"
#include "ui/course/course_files.h"
#include "ui/course/course_panel.h"

namespace lowbit {

/// The mode in which the person follows the course in backtracking. The board shows the lessons'
/// own puzzles, so the mode never changes the document.
///
/// Space and Enter do whatever comes next: they switch a line off, check an answer, take a step, or
/// turn the page. Backspace goes back.
class CourseMode : public Mode {
    Q_OBJECT

public:
    CourseMode(BoardCursor& cursor, Exporter& exporter, Commands& commands, Notifier& notifier,
               QWidget* window, QObject* parent);

    Scene scene() const override;
    bool showsOtherPuzzle() const override { return true; }
    QWidget* panel() const override { return panel_; }
    bool handle(Input input) override;
    void click(Cell cell, Digit candidate) override;

    CourseState& state() { return state_; }

signals:
    /// Asks for the learner's solver to be judged. The path is empty if no file is known.
    void judgeWanted(const QString& path);
    /// The learner wants to leave, after the last page.
    void finished();

private:
    CoursePanel::Actions makeActions(Commands& commands);
    void updateActions();
    void moveCursorToMark();
    bool awaitsJudge() const;
    QString proceedText() const;
    void proceed();
    void step(Direction direction);
    void answer(const LearnerAnswer& given);
    void typeDigit(Digit digit);

    CourseState state_{this};
    CourseFiles files_;
    CoursePanel::Actions actions_;
    CoursePanel* panel_ = new CoursePanel(state_, actions_);
};

} // namespace lowbit
