#include "ui/window/course_link.h"

namespace lowbit {

CourseLink::CourseLink(const Document& document, CourseMode& course, SolverMode& solver,
                       ModeController& modes, Commands& commands, Notifier& notifier,
                       QObject* parent)
    : QObject(parent) {
    connect(&course, &CourseMode::judgeWanted, &solver, &SolverMode::judgeFile);
    connect(&course, &CourseMode::finished, &modes, &ModeController::goHome);
    const QString praise = tr("The judge has accepted your solver. That finishes the lesson.");
    connect(&solver.session(), &SolverSession::revised, this,
            [&notifier, praise] { notifier.withdraw(praise); });
    connect(&solver.session(), &SolverSession::judged, this, [&, praise](const Solver& judged) {
        const bool isAccepted = judged.source() != nullptr &&
                                judged.state == Solver::State::Judged &&
                                judged.report->verdict() == Report::Verdict::Accepted;
        if (isAccepted && course.state().acceptSolver(judged.source()->path) && !course.isActive())
            notifier.inform(praise, {{tr("Back to the Course"),
                                      [&] { commands.action(CommandId::CourseMode)->trigger(); }}});
    });
    // A command such as Undo changes the person's puzzle, and the person must see that change.
    const auto showOwnPuzzle = [&] {
        if (course.isActive())
            modes.goHome();
    };
    connect(&document, &Document::puzzleChanged, this, showOwnPuzzle);
    connect(&document, &Document::cluesChanged, this, showOwnPuzzle);
}

} // namespace lowbit
