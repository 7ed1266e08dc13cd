#include "ui/search/predicting.h"

#include "core/search/reason.h"
#include "core/wording/search_text.h"

namespace lowbit {

Predicting::Predicting(PlaybackController& playback, QObject* parent) : Exercise(playback, parent) {
    connect(&playback, &PlaybackController::frameChanged, this, &Exercise::changed);
}

void Predicting::begin() {
    playback().pause();
    playback().setByLine(false);
    playback().setHidesNext(true);
    clicked_.reset();
    feedback_.clear();
    right_ = asked_ = 0;
}

void Predicting::handle(Input input, Cell cursor) {
    if (input.kind == Input::Kind::Digit || input.kind == Input::Kind::Mark)
        answer(Candidate{cursor, input.digit});
    else if (input.kind == Input::Kind::Backspace || input.kind == Input::Kind::Delete)
        answer(std::nullopt);
}

/// The first click on a cell only selects the cell, so that the user does not answer by accident.
/// A further click on a candidate in the same cell gives the answer.
void Predicting::click(Cell cell, Digit candidate) {
    const Moment* now = moment();
    if (std::exchange(clicked_, cell) == cell && now != nullptr &&
        now->search().masks().candidates(cell).contains(candidate))
        answer(Candidate{cell, candidate});
}

void Predicting::answer(std::optional<Candidate> placement) {
    const Moment* now = moment();
    if (now == nullptr || now->search().finished())
        return;
    const Search& search = now->search();
    const Node& node = search.pending();
    const Board board = search.board();
    const std::optional<Candidate> actual =
        node.isExhausted() ? std::nullopt : std::optional(node.candidate(node.tried()));
    ++asked_;
    right_ += placement == actual ? 1 : 0;
    if (placement == actual)
        feedback_ = tr("✓ Right.");
    else if (search.atSolution())
        feedback_ = tr("✗ It was an undo: the search goes on after a solution.");
    else if (!actual)
        feedback_ = tr("✗ It was an undo: no candidate was left for %1.")
                        .arg(SearchText::constraint(node, board));
    else if (placement && node.turnOf(*placement))
        feedback_ = tr("✗ That comes later. %1 is first in line.")
                        .arg(SearchText::placement(*actual, board));
    else if (node.tried() > 0)
        feedback_ = tr("✗ It was %1: a call tries all its candidates before it gives up.")
                        .arg(SearchText::placement(*actual, board));
    else if (placement && tiesOf(search).contains(placement->cell))
        feedback_ = tr("✗ It was %1. Your cell has just as few candidates, but loses the tie.")
                        .arg(SearchText::placement(*actual, board));
    else
        feedback_ =
            tr("✗ It was %1. The rule: %2")
                .arg(SearchText::placement(*actual, board), SearchText::idea(search.strategy()));
    clicked_.reset();
    judgedAt_ = now->number() + 1;
    playback().goTo(judgedAt_);
}

QString Predicting::text() const {
    const std::optional<Frame>& frame = playback().frame();
    const QString score = tr("Score: %1 of %2.").arg(right_).arg(asked_);
    if (frame && frame->primary.moment.search().finished())
        return tr("The search is over.") + ' ' + score;
    if (frame && !feedback_.isEmpty() && frame->step == judgedAt_)
        return feedback_ + ' ' + score + ' ' + tr("And next?");
    return tr(
        "What is the next step? Select a cell and type its digit, or press Backspace for an undo.");
}

} // namespace lowbit
