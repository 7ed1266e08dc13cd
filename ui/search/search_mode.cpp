#include "ui/search/search_mode.h"

namespace lowbit {

SearchMode::SearchMode(Document& document, BoardModel& board, Exporter& exporter,
                       Notifier& notifier, QWidget* window, QObject* parent)
    : Mode(parent), document_(&document), board_(&board), notifier_(&notifier), window_(window),
      exports_(
          lab_, *panel_, transport_->timeline(), [this] { return uncharted(); }, exporter, window,
          this) {
    connect(this, &Mode::activeChanged, this, [this](bool active) {
        present(false);
        actions_.setActive(active);
        lab_.setActive(active);
        updateTrials();
    });
    connect(this, &Mode::cursorMoved, this, &SearchMode::inspect);
    connect(document_, &Document::cluesChanged, this,
            [this] { lab_.setPuzzle(document_->givens()); });
    connect(document_, &Document::statusChanged, this, &SearchMode::updateTrials);

    connect(&lab_.playback(), &PlaybackController::frameChanged, this, &Mode::sceneChanged);
    connect(&lab_.steering(), &Exercise::changed, this, &Mode::sceneChanged);
    connect(&lab_.options(), &SearchOptions::changed, this, &Mode::sceneChanged);
    connect(&lab_.options(), &SearchOptions::changed, this, &SearchMode::updateTrials);
    connect(&lab_, &SearchLab::recordWanted, this, [this](RecordIndex record) {
        if (document_->contents().holds(record))
            document_->select(record);
    });

    connect(&logs_, &LogOpener::opened, this, &SearchMode::replay);
    connect(&actions_, &SearchActions::wanted, this, &Mode::wanted);
    connect(transport_, &TransportBar::wanted, this, &Mode::wanted);
    connect(&actions_, &SearchActions::presentToggled, this, &SearchMode::present);
    connect(&actions_, &SearchActions::warning, this,
            [this](const QString& text) { notifier_->warn(text); });
    connect(&actions_, &SearchActions::stopped, this,
            [this] { presentation_ ? present(false) : emit stopped(); });
}

QList<QAction*> SearchMode::viewActions() const {
    return {makeSubmenu(window_, tr("Search P&anel"), actions_.viewMenu()),
            makeSubmenu(window_, tr("Search T&imeline"), transport_->viewActions())};
}

void SearchMode::replay(const Replay& replay) {
    emit wanted();
    lab_.setReplay(replay);
}

bool SearchMode::handle(Input input) {
    if (input.kind == Input::Kind::Space)
        lab_.togglePlaying();
    else if (Exercise* exercise = lab_.exercise())
        exercise->handle(input, cursor());
    else
        return input.kind == Input::Kind::Mark || input.kind == Input::Kind::NextRow;
    return true;
}

void SearchMode::click(Cell cell, Digit candidate) {
    if (Exercise* exercise = lab_.exercise())
        exercise->click(cell, candidate);
    else
        inspect(cell);
}

void SearchMode::inspect(Cell cell) {
    if (isActive() && lab_.exercise() == nullptr)
        lab_.options().inspectCell(cell);
}

void SearchMode::present(bool on) {
    actions_.presentAction()->setChecked(on);
    if (on == !presentation_.isNull())
        return;
    if (!on) {
        std::exchange(presentation_, nullptr)->end();

        return;
    }
    presentation_ = new Presentation(lab_, *board_, *notifier_, *window_);
    BoardView* view = &presentation_->board();
    view->setCurrentCell(cursor());
    // Its keys never reach another mode, so nothing typed in a lecture can change the puzzle.
    connect(view, &BoardView::typed, this, &SearchMode::handle);
    connect(view, &BoardView::cellClicked, this, &SearchMode::click);
    connect(view, &BoardView::currentCellChanged, this,
            [this, view] { moveCursor(view->currentCell()); });
}

void SearchMode::setListed(const std::vector<RecordIndex>& records) {
    listed_ = records;
    updateTrials();
}

std::vector<RecordIndex> SearchMode::searchable(std::size_t most) const {
    const Contents& contents = document_->contents();
    if (!contents.isCollection())
        return {contents.current};
    std::vector<RecordIndex> records;
    for (auto record = listed_.begin(); record != listed_.end() && records.size() < most; ++record)
        if (contents.holds(*record) && contents.isReadable(*record))
            records.push_back(*record);
    return records;
}

SearchExport::Uncharted SearchMode::uncharted() const {
    const std::vector<RecordIndex> all = searchable(listed_.size());
    const auto charted = static_cast<std::ptrdiff_t>(std::min(all.size(), mostChartedPuzzles));
    return {document_->contents(), {all.begin() + charted, all.end()}};
}

void SearchMode::updateTrials() {
    if (!isActive() || lab_.options().view() != SearchView::Chart)
        return;
    const Contents& contents = document_->contents();
    std::vector<CollectionTrials::Entry> puzzles;
    for (const RecordIndex record : searchable(mostChartedPuzzles))
        puzzles.push_back({record, contents.numberOf(record), contents.givens(record)});
    lab_.trials().setPuzzles(puzzles);
}

} // namespace lowbit
