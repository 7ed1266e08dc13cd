#include "ui/course/course_state.h"

#include "core/course/lesson_reader.h"
#include "core/listing/comments.h"
#include "ui/jobs/settings.h"

#include <QFileInfo>
#include <QSettings>

namespace lowbit {
namespace {

/// A list: the open lesson, its page, and then each finished lesson.
constexpr auto progressKey = "course/progress";
constexpr auto solverKey = "course/solver";

bool isJudging(const LessonPage& page) {
    return page.task == LessonPage::Task::PassJudge;
}

} // namespace

void CourseState::load() {
    if (isLoaded())
        return;
    lessons_ = builtInLessons(textLanguage());
    builtInCount_ = lessons_.size();
    stored_ = QSettings().value(progressKey).toStringList();
    finished_ = stored_.mid(2);
    solverPath_ = QSettings().value(solverKey).toString();
    open(std::min<std::size_t>(stored_.value(0).toUInt(), builtInCount_ - 1),
         stored_.value(1).toUInt());
}

void CourseState::open(std::size_t lesson, std::size_t page) {
    lesson_ = lesson;
    player_.emplace(lessons_.at(lesson), page);
    noteProgress();
}

void CourseState::add(const Lesson& lesson) {
    const auto added = lessons_.begin() + static_cast<std::ptrdiff_t>(builtInCount_);
    lessons_.erase(std::remove_if(added, lessons_.end(),
                                  [&](const Lesson& one) { return one.title == lesson.title; }),
                   lessons_.end());
    lessons_.push_back(lesson);
    open(lessons_.size() - 1);
}

void CourseState::turnPage(Direction direction) {
    const std::size_t page = player().pageIndex();
    const bool isForward = direction == Direction::Forward;
    if (isForward ? !player().isLastPage() : page > 0)
        apply([&](LessonPlayer& player) { player.goToPage(isForward ? page + 1 : page - 1); });
    else if (isForward && hasNextLesson())
        open(lesson_ + 1);
    else if (!isForward && hasPreviousLesson())
        open(lesson_ - 1, SIZE_MAX);
}

void CourseState::setSolverPath(const QString& path) {
    solverPath_ = path;
    storeSetting(solverKey, path);
    emit changed();
}

bool CourseState::acceptSolver(const QString& path) {
    if (!isLoaded() || isFinished(lesson_) ||
        std::ranges::none_of(player().lesson().pages, isJudging) ||
        !(isJudging(player().page()) || QFileInfo(path) == QFileInfo(solverPath_)))
        return false;
    if (lesson_ < builtInCount_)
        finished_ << QString::number(lesson_);
    else
        finishedTitles_ << player().lesson().title;
    open(lesson_, SIZE_MAX);
    return true;
}

void CourseState::noteProgress() {
    if (lesson_ < builtInCount_) {
        if (player().isLastPage() && player().stage() >= LessonPlayer::Stage::Watching &&
            !isFinished(lesson_) && std::ranges::none_of(player().lesson().pages, isJudging))
            finished_ << QString::number(lesson_);
        const QStringList progress =
            QStringList{QString::number(lesson_), QString::number(player().pageIndex())} +
            finished_;
        if (std::exchange(stored_, progress) != progress)
            storeSetting(progressKey, progress);
    }
    emit changed();
}

} // namespace lowbit
