#pragma once

#include "ui/course/course_mode.h"
#include "ui/judge/solver_mode.h"
#include "ui/window/mode_controller.h"

namespace lowbit {

/// Connects the course with the rest of the window. The last lesson sends the learner's solver to
/// the mode "My Solver", and ends when the judge accepts that solver.
class CourseLink : public QObject {
    Q_OBJECT

public:
    CourseLink(const Document& document, CourseMode& course, SolverMode& solver,
               ModeController& modes, Commands& commands, Notifier& notifier, QObject* parent);
};

} // namespace lowbit
