#include "ui/search/watch_mode.h"

#include "ui/theme/glyph.h"

namespace lowbit {

WatchMode::WatchMode(Document& document, BoardModel& board, Exporter& exporter, Commands& commands,
                     Notifier& notifier, QWidget* window, QObject* parent)
    : Mode(board.cursor(), parent), document_(&document), board_(&board), commands_(&commands),
      notifier_(&notifier), window_(window),
      exports_(
          state_, *panel_, transport_->timeline(), [this] { return uncharted(); }, exporter,
          commands, notifier, window, this) {
    registerCommands();
    connect(this, &Mode::activeChanged, this, [this](bool active) {
        present(false);
        state_.setActive(active);
        updateTrials();
    });
    connect(&cursor(), &BoardCursor::moved, this, &WatchMode::inspect);
    connect(document_, &Document::cluesChanged, this,
            [this] { state_.setPuzzle(document_->givens()); });
    connect(document_, &Document::statusChanged, this, &WatchMode::updateTrials);

    connect(&state_.playback(), &PlaybackController::frameChanged, this, &Mode::sceneChanged);
    connect(&state_.stepper(), &SourceStepper::changed, this, &Mode::sceneChanged);
    connect(&state_.steering(), &Exercise::changed, this, &Mode::sceneChanged);
    connect(&state_.options(), &SearchOptions::changed, this, &Mode::sceneChanged);
    connect(&state_.options(), &SearchOptions::changed, this, &WatchMode::updateTrials);
    connect(&state_, &SearchState::recordWanted, this, [this](RecordIndex record) {
        if (document_->contents().holds(record))
            document_->select(record);
    });
}

void WatchMode::registerCommands() {
    checkedWhile(commands_->on(CommandId::Present, [this] { present(presentation_.isNull()); }),
                 this, &WatchMode::presentingChanged, [this] { return !presentation_.isNull(); });
    const auto stop = [this] {
        if (presentation_)
            present(false);
        else
            emit stopped();
    };
    commands_->on(CommandId::Stop, stop)->setIcon(iconOf(Glyph::Stop));
}

bool WatchMode::handle(Input input) {
    if (input.kind == Input::Kind::Space)
        state_.togglePlaying();
    else if (Exercise* exercise = state_.exercise())
        exercise->handle(input, cursor().cell());
    else // While another puzzle is shown, a typed digit must not reach the person's puzzle.
        return showsOtherPuzzle() || input.kind == Input::Kind::Mark ||
               input.kind == Input::Kind::NextRow;
    return true;
}

void WatchMode::click(Cell cell, Digit candidate) {
    if (Exercise* exercise = state_.exercise())
        exercise->click(cell, candidate);
    else
        inspect(cell);
}

void WatchMode::inspect(Cell cell) {
    if (isActive() && state_.options().showsDebugger() && state_.exercise() == nullptr)
        state_.options().inspectCell(cell);
}

void WatchMode::present(bool on) {
    if (on == !presentation_.isNull())
        return;
    if (on) {
        presentation_ = new Presentation(state_, *board_, *notifier_, *window_);
        // Key presses on the presentation's board are sent only to Watch mode, which never edits.
        // So nothing that is typed during a lecture can change the puzzle.
        connect(&presentation_->board(), &BoardView::typed, this, &WatchMode::handle);
        connect(&presentation_->board(), &BoardView::cellClicked, this, &WatchMode::click);
    } else {
        std::exchange(presentation_, nullptr)->end();
    }
    emit presentingChanged();
}

void WatchMode::setListed(const std::vector<RecordIndex>& records) {
    listed_ = records;
    updateTrials();
}

std::vector<RecordIndex> WatchMode::searchable(std::size_t most) const {
    const Contents& contents = document_->contents();
    if (!contents.isCollection())
        return {contents.current};
    std::vector<RecordIndex> records;
    for (auto record = listed_.begin(); record != listed_.end() && records.size() < most; ++record)
        if (contents.holds(*record) && contents.isReadable(*record))
            records.push_back(*record);
    return records;
}

SearchExport::Uncharted WatchMode::uncharted() const {
    const std::vector<RecordIndex> all =
        showsOtherPuzzle() ? std::vector<RecordIndex>() : searchable(listed_.size());
    const auto charted = static_cast<std::ptrdiff_t>(std::min(all.size(), maxChartedPuzzles));
    return {document_->contents(), {all.begin() + charted, all.end()}};
}

void WatchMode::updateTrials() {
    if (!isActive() || state_.options().view() != SearchView::Chart)
        return;
    const Contents& contents = document_->contents();
    std::vector<CollectionTrials::Entry> puzzles;
    for (const RecordIndex record : searchable(maxChartedPuzzles))
        puzzles.push_back({record, contents.numberOf(record), contents.givens(record)});
    if (showsOtherPuzzle())
        puzzles = {{contents.current, 1, state_.puzzle()}};
    state_.trials().setPuzzles(puzzles);
}

} // namespace lowbit
