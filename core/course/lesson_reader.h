#pragma once

#include "core/course/lesson.h"

namespace lowbit {

/// Why a lesson file cannot be used.
struct LessonError {
    qint64 line = 0;
    QString text{};
};

inline constexpr qsizetype longestLessonFile = 200'000; ///< In bytes.

/// Reads a lesson, and takes its texts in this language where the file has them. A stated fact that
/// differs from the real search is an error.
std::variant<Lesson, LessonError> readLesson(const QByteArray& file, const QString& language);

/// Returns the lessons of Lowbit's own course, in order.
std::vector<Lesson> builtInLessons(const QString& language);

} // namespace lowbit
