#pragma once

#include "core/course/lesson_reader.h"
#include "core/listing/code_listing.h"
#include "ui/course/course_state.h"
#include "ui/files/exporter.h"

#include <QCoreApplication>

namespace lowbit {

/// Saves and opens the files of the course: the learner's starter file, and a teacher's lessons.
class CourseFiles {
    Q_DECLARE_TR_FUNCTIONS(CourseFiles)

public:
    CourseFiles(CourseState& state, Exporter& exporter, Notifier& notifier, QWidget* window)
        : state_(&state), exporter_(&exporter), notifier_(&notifier), window_(window) {}

    void saveStarter(Language language);
    void saveLesson();
    void openLesson();

private:
    CourseState* state_;
    Exporter* exporter_;
    Notifier* notifier_;
    QWidget* window_;
    Job<std::variant<Lesson, LessonError>> reading_;
};

} // namespace lowbit
