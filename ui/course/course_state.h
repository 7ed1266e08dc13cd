#pragma once

#include "core/course/lesson_player.h"

#include <QObject>

namespace lowbit {

/// The state of the course, without any widget: the lessons, the open lesson, and the learner's
/// progress, which is kept in the settings.
class CourseState : public QObject {
    Q_OBJECT

public:
    using QObject::QObject;

    /// Reads the lessons and the progress, unless that has been done. Call it before anything else.
    void load();
    bool isLoaded() const { return player_.has_value(); }

    /// Returns Lowbit's own lessons, and then the lessons that were opened from files.
    const std::vector<Lesson>& lessons() const { return lessons_; }
    std::size_t lessonIndex() const { return lesson_; }
    bool isFinished(std::size_t lesson) const {
        return lesson < builtInCount_ ? finished_.contains(QString::number(lesson))
                                      : finishedTitles_.contains(lessons_.at(lesson).title);
    }
    bool hasPreviousLesson() const { return lesson_ > 0 && lesson_ < builtInCount_; }
    bool hasNextLesson() const { return lesson_ + 1 < builtInCount_; }
    void open(std::size_t lesson, std::size_t page = 0);
    /// Adds a lesson from a file, and opens it. It replaces an added lesson with the same title.
    void add(const Lesson& lesson);

    const LessonPlayer& player() const { return player_.value(); }
    /// Calls `change` with the LessonPlayer, and then notes the progress.
    template <typename Change>
    void apply(Change change) {
        change(player_.value());
        noteProgress();
    }
    /// Goes to the next or the previous page, which may be in another lesson.
    void turnPage(Direction direction);

    /// Returns the file in which the learner writes their solver, or an empty text.
    const QString& solverPath() const { return solverPath_; }
    void setSolverPath(const QString& path);
    /// Tells the course that the judge has accepted the source in this file. Returns true if that
    /// finishes the open lesson.
    bool acceptSolver(const QString& path);

signals:
    void changed();

private:
    void noteProgress();

    std::vector<Lesson> lessons_;
    std::size_t builtInCount_ = 0;
    std::size_t lesson_ = 0;
    std::optional<LessonPlayer> player_;
    QStringList finished_;       ///< The indexes of Lowbit's own lessons that are finished.
    QStringList finishedTitles_; ///< The finished lessons from files. They are not stored.
    QString solverPath_;
    QStringList stored_; ///< The progress as it was last stored.
};

} // namespace lowbit
