#include "core/course/page_frames.h"

#include "core/search/cover_matrix.h"
#include "core/search/propagation.h"

namespace lowbit {
namespace {

std::vector<PageFrame> framesOfBrokenSearch(const LessonPage& page, Phase switchedOff) {
    constexpr std::size_t shownOfEndless = 14;
    BrokenSearch search = BrokenSearch::run(page.puzzle, switchedOff);
    if (search.end == BrokenSearch::End::Endless)
        search.events.resize(shownOfEndless);
    std::vector<PageFrame> frames;
    frames.reserve(search.events.size() + 1);
    const Moment start = page.start();
    for (const BrokenSearch::Event& event : search.events)
        frames.push_back({.moment = start, .broken = event});
    frames.push_back({.moment = start, .broken = search.events.back(), .brokenEnd = search.end});
    return frames;
}

std::vector<PageFrame> framesOfRevisions(const LessonPage& page) {
    const Moment moment = page.start();
    const std::size_t all = Propagation::of(moment.search()).revisions.size();
    std::vector<PageFrame> frames;
    for (std::size_t done = std::min(page.revisions, all);
         done <= all && frames.size() <= page.moreSteps; ++done)
        frames.push_back({.moment = moment, .substep = done});
    return frames;
}

/// Returns the frames that one step needs: one for each line of code or each column, or just one.
std::vector<PageFrame> framesOfStep(const Moment& moment, const LessonPage& page) {
    std::vector<PageFrame> frames;
    if (page.showsCode())
        for (const Line line : linesOf(moment, page.style()))
            frames.push_back({moment, line});
    const std::size_t columns =
        page.view == LessonPage::View::Matrix ? CoverMatrix::of(moment).changing.size() : 0;
    for (std::size_t done = 1; done <= columns; ++done)
        frames.push_back({.moment = moment, .substep = done});
    return frames.empty() ? std::vector<PageFrame>{{moment}} : frames;
}

} // namespace

std::vector<PageFrame> framesOf(const LessonPage& page) {
    if (page.switchedOff)
        return framesOfBrokenSearch(page, *page.switchedOff);
    if (page.view == LessonPage::View::Queue)
        return framesOfRevisions(page);
    Moment moment = page.start();
    std::vector<PageFrame> frames = framesOfStep(moment, page);
    // A page starts at the end of its step. Only the lines before the first step are all shown.
    if (page.step > 0)
        frames.erase(frames.begin(), frames.end() - 1);
    else if (page.moreSteps == 0)
        frames.erase(frames.begin() + 1, frames.end());
    for (StepCount taken = 0; taken < page.moreSteps && !moment.search().finished(); ++taken) {
        moment.step();
        std::ranges::move(framesOfStep(moment, page), std::back_inserter(frames));
    }
    return frames;
}

} // namespace lowbit
