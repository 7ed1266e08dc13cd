#pragma once

#include "core/course/lesson_player.h"

#include <QCoreApplication>

namespace lowbit {

/// Says what has just happened in a lesson.
class FrameWords {
    Q_DECLARE_TR_FUNCTIONS(FrameWords)

public:
    /// Returns an empty text if the page has nothing to watch, or its question is still open.
    static QString caption(const LessonPlayer& player);

private:
    static QString ofStep(const Moment& moment);
    static QString ofEvent(const BrokenSearch::Event& event, const LessonPage& page);
    static QString ofEnd(BrokenSearch::End end);
};

} // namespace lowbit
