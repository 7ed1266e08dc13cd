#pragma once

#include "core/course/broken_search.h"
#include "core/course/lesson.h"
#include "core/search/lines.h"

namespace lowbit {

/// One picture of a page. The learner steps from one frame to the next.
struct PageFrame {
    Moment moment;
    Line line{};             ///< Used by the views of code.
    std::size_t substep = 0; ///< How many revisions, or columns of the matrix, are done.
    /// If a line is switched off, this takes the place of the other members.
    std::optional<BrokenSearch::Event> broken{};
    std::optional<BrokenSearch::End> brokenEnd{}; ///< Set in the last frame of such a page.
};

/// Returns the page's frames. There is always at least one.
std::vector<PageFrame> framesOf(const LessonPage& page);

} // namespace lowbit
