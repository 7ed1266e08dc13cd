#include "ui/course/frame_words.h"

#include "core/wording/board_text.h"
#include "core/wording/propagation_text.h"
#include "ui/code/line_words.h"

namespace lowbit {

QString FrameWords::caption(const LessonPlayer& player) {
    const LessonPage& page = player.page();
    const PageFrame& frame = player.frame();
    if (player.frameCount() == 1 || player.stage() < LessonPlayer::Stage::Watching)
        return {};
    if (player.frameIndex() == 0)
        return tr("Press Space to take one step.");
    if (frame.broken)
        return frame.brokenEnd ? ofEnd(*frame.brokenEnd) : ofEvent(*frame.broken, page);
    if (page.view == LessonPage::View::Queue)
        return PropagationText::story(Propagation::of(frame.moment.search()), frame.substep);
    if (page.view == LessonPage::View::Matrix)
        return PropagationText::story(CoverMatrix::of(frame.moment, frame.substep));
    return page.showsCode() ? LineWords::story(frame.moment, frame.line, page.style()).text
                            : ofStep(frame.moment);
}

QString FrameWords::ofStep(const Moment& moment) {
    const Search& search = moment.search();
    const Step step = moment.lastStep().value();
    const QString pattern = step.kind == Step::Kind::Undo ? tr("Step %1: it undoes %2.")
                            : step.isGuess                ? tr("Step %1: it guesses %2.")
                                           : tr("Step %1: it places %2, which is forced.");
    QString text = pattern.arg(BoardText::number(moment.number()),
                               SearchText::placement({step.cell, step.digit}, search.board()));
    if (search.atSolution() || search.finished())
        return text + ' ' + SearchText::shortStory(moment).text;
    if (search.atDeadEnd())
        text += ' ' + tr("Now %1 has no candidate: a dead end.")
                          .arg(SearchText::constraint(search.pending(), search.board()));
    return text;
}

QString FrameWords::ofEvent(const BrokenSearch::Event& event, const LessonPage& page) {
    const QString placement = SearchText::placement({event.cell, event.digit}, event.grid.board());
    if (event.phase == Phase::Fail)
        return tr("No further digit fits in %1, so this call returns false.")
            .arg(BoardText::name(event.cell));
    if (event.phase == Phase::Undo)
        return (page.switchedOff == Phase::Undo   ? tr("%1 has failed, but it stays on the board.")
                : page.switchedOff == Phase::Drop ? tr("It undoes %1, but that bit stays in x.")
                                                  : tr("It undoes %1."))
            .arg(placement);
    return (event.grid.clashes().contains(event.cell)
                ? tr("It places %1, although a peer has that digit.")
                : tr("It places %1."))
        .arg(placement);
}

QString FrameWords::ofEnd(BrokenSearch::End end) {
    return std::array{
        tr("The program ends, and its solution is right."),
        tr("The first call returns false too. The program says that there is no solution."),
        tr("No cell is empty, so the program returns true. Its answer breaks the rule."),
        tr("And so on, for ever. The program never ends.")}
        .at(static_cast<std::size_t>(end));
}

} // namespace lowbit
