#include "ui/search/steering.h"

#include "core/wording/board_text.h"
#include "core/wording/search_text.h"

namespace lowbit {

Steering::Steering(PlaybackController& playback, QObject* parent) : Exercise(playback, parent) {
    connect(&playback, &PlaybackController::frameChanged, this, &Exercise::changed);
}

void Steering::begin() {
    playback().pause();
    playback().setByLine(false);
    refusedAt_.reset();
}

/// Ends the exercise, and removes the user's choices of cells and digits. Without these choices,
/// the search takes different steps from the first choice onwards. So if a later step is shown, the
/// playback goes back to the step of the first choice.
void Steering::end() {
    ranking_.cancel();
    beforeChoices_.clear();
    const std::optional<Frame>& frame = playback().frame();
    if (!playback().overrides().empty())
        playback().setOverrides(
            {}, std::min(playback().overrides().front().step, frame ? frame->step : 0));
}

void Steering::handle(Input input, Cell cursor) {
    if (input.kind == Input::Kind::Digit || input.kind == Input::Kind::Mark)
        steer(cursor, input.digit);
    else if (input.kind == Input::Kind::NextRow)
        steer(cursor, std::nullopt);
    else if (input.kind == Input::Kind::Backspace || input.kind == Input::Kind::Delete)
        takeBack();
}

/// If the user clicks one of the candidates that the search is about to choose from, the search
/// tries that candidate next. A click on another empty cell makes the search work on that cell.
void Steering::click(Cell cell, Digit candidate) {
    const Moment* now = moment();
    if (now == nullptr || now->search().grid()[cell])
        return;
    const Node& node = now->search().pending();
    if (node.turnOf({cell, candidate}))
        steer(cell, candidate);
    else if (node.unit() || node.cell() != cell)
        steer(cell, std::nullopt);
}

void Steering::steer(Cell cell, std::optional<Digit> digit) {
    const Moment* now = moment();
    if (now == nullptr)
        return;
    const StepCount step = now->number();
    refusedAt_ = now->search().canSteer(cell, digit) ? std::nullopt : std::optional(step);
    if (!refusedAt_) {
        std::vector<Override> overrides = playback().overrides();
        std::erase_if(overrides, [step](const Override& choice) { return choice.step >= step; });
        beforeChoices_.resize(overrides.size(), now->search());
        beforeChoices_.push_back(now->search());
        overrides.push_back({step, cell, digit});
        playback().setOverrides(overrides, digit ? step + 1 : step);
        rankLastChoice();
    }
    emit changed();
}

void Steering::takeBack() {
    refusedAt_.reset();
    if (const std::vector<Override> overrides = playback().overrides(); !overrides.empty())
        playback().setOverrides({overrides.begin(), overrides.end() - 1}, overrides.back().step);
    rankLastChoice();
}

void Steering::rankLastChoice() {
    const std::vector<Override>& choices = playback().overrides();
    ranking_.cancel();
    rank_.reset();
    isRanking_ = !choices.empty() && choices.size() <= beforeChoices_.size();
    if (!isRanking_)
        return;
    ranking_.start(
        [before = beforeChoices_[choices.size() - 1], choice = choices.back()](
            const Cancelled& cancelled) { return ChoiceRank::of(before, choice, cancelled); },
        [this](const std::optional<ChoiceRank>& rank) {
            rank_ = rank;
            isRanking_ = false;
            emit changed();
        });
}

/// One good choice does not show that a way of choosing is good, so the text says so.
QString Steering::rankText(bool hasSaved) const {
    if (isRanking_)
        return tr("Trying the other choices…");
    QStringList sentences;
    if (rank_) {
        sentences << tr("Of all %1 choices at that step, %2 do better and %3 do worse.")
                         .arg(rank_->choices)
                         .arg(rank_->better)
                         .arg(rank_->worse);
        if (const std::optional<StepCount> median = rank_->median)
            sentences << tr("Their median is %1.").arg(BoardText::number(*median));
    }
    if (hasSaved)
        sentences << tr("A search cannot know in advance which choice is lucky.");
    return sentences.join(u' ');
}

QString Steering::text() const {
    const std::optional<Frame>& frame = playback().frame();
    if (!frame)
        return {};
    const Search& search = frame->primary.moment.search();
    if (refusedAt_ == search.steps())
        return tr("You cannot choose that here.") + ' ' + prompt(search);
    return frame->unsteered.empty() ? prompt(search) : result(*frame);
}

QString Steering::prompt(const Search& search) {
    const Node& node = search.pending();
    if (search.finished())
        return tr("The search is over. Go back to any step to choose differently.");
    if (node.tried() == 0)
        return tr(
            "Click an empty cell to fill it next. Then click or type the digit to try first.");
    if (node.isExhausted())
        return tr("The next step has to be an undo. Step forward to choose again.");
    return tr("This call is working on %1, and can still try %2.")
        .arg(SearchText::constraint(node, search.board()),
             SearchText::candidateList(node, node.tried(), search.board()));
}

/// Compares the placements of the search with and without the user's last choice.
QString Steering::result(const Frame& frame) const {
    Q_ASSERT(!frame.unsteered.empty() && frame.unsteered.size() == frame.request.overrides.size());
    const Override& choice = frame.request.overrides.back();
    const QString name = choice.digit
                             ? SearchText::placement({choice.cell, *choice.digit}, frame.board())
                             : BoardText::name(choice.cell);
    const Progress& with = frame.primary.progress;
    const Progress& without = frame.unsteered.back();
    const auto total = [](const Progress& progress) {
        const QString count = BoardText::number(progress.placements);
        return progress.complete() ? count : tr("over %1").arg(count);
    };

    const bool saved = with.placements < without.placements;
    const QString difference = BoardText::number(saved ? without.placements - with.placements
                                                       : with.placements - without.placements);
    const QString amount =
        with.complete() && without.complete() ? difference : tr("over %1").arg(difference);
    QString text = !(saved ? with : without).complete() ? tr("Counting what %1 costs…").arg(name)
                   : with.placements == without.placements
                       ? tr("Choosing %1 made no difference.").arg(name)
                       : (saved ? tr("Choosing %1 saved %2 placements.")
                                : tr("Choosing %1 cost %2 more placements."))
                             .arg(name, amount);
    text +=
        ' ' +
        tr("The search needs %1 placements with it, %2 without.").arg(total(with), total(without));
    if (frame.unsteered.size() > 1)
        text += ' ' + tr("With none of your choices: %1.").arg(total(frame.unsteered.front()));
    return (text + ' ' + rankText(saved && with.complete())).trimmed();
}

} // namespace lowbit
