#include "ui/search/search_mode.h"

#include "ui/parts/actions.h"
#include "ui/search/search_export.h"
#include "ui/search/search_scene.h"
#include "ui/search/step_range.h"
#include "ui/theme/glyph.h"
#include "ui/wording/search_text.h"

#include <QLineEdit>

namespace lowbit {

SearchMode::SearchMode(Document& document, Exporter& exporter, Notifier& notifier, QObject* parent)
    : Mode(parent), document_(&document), notifier_(&notifier) {
    wholeTimeline_ = labelled(command(tr("&Whole Timeline"), Qt::CTRL | Qt::Key_0,
                                      [this] { transport_->timeline()->showAll(); }),
                              tr("Zoomed in: show all"));
    transport_ = new TransportBar(playback_, makeTransportActions());
    makeJumpActions();
    makeViewActions();
    makeExportActions(exporter);

    connect(this, &Mode::activeChanged, this, &SearchMode::restart);
    connect(this, &Mode::cursorMoved, this, &SearchMode::point);
    connect(document_, &Document::cluesChanged, this, &SearchMode::restart);
    connect(&playback_, &PlaybackController::nothingToJumpTo, this,
            [this] { notifier_->inform(tr("There is no such step in that direction.")); });
    connect(&playback_, &PlaybackController::frameChanged, this, [this] {
        const auto& frame = playback_.frame();
        reason_ = frame ? reasonFor(frame->main.moment) : Reason{};
        if (playback_.playing())
            asked_.reset(); // A resting mouse must not hide the masks of the steps.
        explain();
        emit sceneChanged();
    });
}

TransportBar::Actions SearchMode::makeTransportActions() {
    const auto drawn = [](Glyph glyph, QAction* action) {
        action->setIcon(iconOf(glyph));
        return action;
    };
    QAction* play =
        drawn(Glyph::Play, command(tr("&Play or Pause"), Qt::Key_F5, [this] { togglePlaying(); }));
    connect(&playback_, &PlaybackController::playingChanged, play,
            [this, drawn, play] { drawn(playback_.playing() ? Glyph::Pause : Glyph::Play, play); });
    QAction* rewind =
        drawn(Glyph::Rewind, command(tr("Play Back&wards"), Qt::SHIFT | Qt::Key_F5,
                                     [this] { playback_.play(Direction::Backward); }));
    QAction* back = drawn(Glyph::StepBack, command(tr("Step &Back"), Qt::Key_F7, [this] {
                              playback_.step(Direction::Backward);
                          }));
    QAction* forward = drawn(Glyph::StepForward, command(tr("Step &Forward"), Qt::Key_F8, [this] {
                                 playback_.step(Direction::Forward);
                             }));
    QAction* start = drawn(Glyph::Start, command(tr("Go to St&art"), Qt::CTRL | Qt::Key_Home,
                                                 [this] { playback_.goTo(0); }));
    QAction* end = drawn(Glyph::End, command(tr("Go to &End"), Qt::CTRL | Qt::Key_End,
                                             [this] { playback_.goTo(endlessSteps); }));
    QAction* stop = drawn(
        Glyph::Stop, makeAction(this, tr("&Stop"), Qt::Key_Escape, [this] { emit stopped(); }));
    const QList<QAction*> strategies =
        makeChoices(this, {SearchText::name(Strategy::Mrv), SearchText::name(Strategy::Sequential)},
                    0, [this](int choice) {
                        const bool wasPlaying = playback_.playing().has_value();
                        strategy_ = static_cast<Strategy>(choice);
                        restart();
                        if (wasPlaying)
                            playback_.play(Direction::Forward);
                    });

    actions_ = QList<QAction*>{play,
                               rewind,
                               stop,
                               forward,
                               back,
                               makeAction(this, tr("Fas&ter"), Qt::CTRL | Qt::Key_Period,
                                          [this] { playback_.setSpeed(playback_.speed() + 1); }),
                               makeAction(this, tr("S&lower"), Qt::CTRL | Qt::Key_Comma,
                                          [this] {
                                              playback_.setSpeed(
                                                  std::max<std::size_t>(playback_.speed(), 1) - 1);
                                          }),
                               makeSeparator(this)} +
               strategies + QList<QAction*>{makeSeparator(this), start, end};
    return {{start, rewind, back, play, forward, end, stop}, play, strategies, wholeTimeline_};
}

void SearchMode::makeJumpActions() {
    const auto add = [this](const QString& text, const Keys& key, Landmark::Kind kind,
                            Direction direction) {
        actions_ << command(text, key,
                            [=, this] { playback_.jump({{kind, cursor()}, direction}); });
    };
    using Kind = Landmark::Kind;
    actions_ << command(tr("&Go to Step…"), Qt::CTRL | Qt::Key_G, [this] { askForStep(); });
    add(tr("Next Guess"), Qt::CTRL | Qt::Key_Right, Kind::Guess, Direction::Forward);
    add(tr("Previous Guess"), Qt::CTRL | Qt::Key_Left, Kind::Guess, Direction::Backward);
    add(tr("Next Dead End"), Qt::CTRL | Qt::Key_Down, Kind::DeadEnd, Direction::Forward);
    add(tr("Previous Dead End"), Qt::CTRL | Qt::Key_Up, Kind::DeadEnd, Direction::Backward);
    add(tr("Next Change of This Cell"), Qt::CTRL | Qt::SHIFT | Qt::Key_Right, Kind::CellChange,
        Direction::Forward);
    add(tr("Previous Change of This Cell"), Qt::CTRL | Qt::SHIFT | Qt::Key_Left, Kind::CellChange,
        Direction::Backward);
}

void SearchMode::makeViewActions() {
    viewActions_ =
        makeChoices(this, {tr("&Tree"), tr("E&ffort"), tr("&Compare")}, 0, [this](int choice) {
            emit wanted();
            setLens(static_cast<Lens>(choice));
        });
    viewActions_[0]->setToolTip(
        tr("The guesses so far. Click one to go there; click a triangle to see why it failed."));
    viewActions_[1]->setToolTip(tr("A heat map of placements per cell"));
    viewActions_[2]->setToolTip(tr("Both strategies on one clock"));
    panel_ = new SearchPanel(playback_, viewActions_);

    Timeline* timeline = transport_->timeline();
    viewActions_ << makeSeparator(this)
                 << command(tr("Zoom Timeline &In"),
                            {Qt::CTRL | Qt::Key_Plus, QKeySequence::ZoomIn},
                            [timeline] { timeline->zoom(3); })
                 << command(tr("Zoom Timeline &Out"),
                            {Qt::CTRL | Qt::Key_Minus, QKeySequence::ZoomOut},
                            [timeline] { timeline->zoom(1.0 / 3); })
                 << wholeTimeline_;
}

Scene SearchMode::scene() const {
    const auto& frame = playback_.frame();
    if (!frame)
        return Scene::of({document_->clues()});
    const Moment& moment = frame->main.moment;
    return lens_ == Lens::Effort ? effortScene(moment) : stepScene(moment.search(), reason_);
}

bool SearchMode::handle(Input input) {
    if (input.kind == Input::Kind::Space)
        togglePlaying();
    return input.kind == Input::Kind::Space || input.kind == Input::Kind::Mark ||
           input.kind == Input::Kind::NextRow;
}

void SearchMode::point(std::optional<Cell> cell) {
    asked_ = cell;
    explain();
}

void SearchMode::restart() {
    asked_.reset();
    if (isActive())
        playback_.load(document_->clues(), strategy_);
    else
        playback_.unload();
}

void SearchMode::togglePlaying() {
    if (playback_.playing())
        playback_.pause();
    else
        playback_.play(Direction::Forward);
}

void SearchMode::setLens(Lens lens) {
    lens_ = lens;
    panel_->setLens(lens);
    playback_.setComparing(lens == Lens::Compare);
    emit sceneChanged();
}

void SearchMode::explain() {
    if (const auto& frame = playback_.frame()) {
        const Search& search = frame->main.moment.search();
        panel_->explain(SearchText::story(search, reason_), masksToShow(search, reason_, asked_));
    }
}

void SearchMode::askForStep() {
    playback_.pause();
    auto* dialog = new FormDialog(panel_->window(), tr("Go to Step"));
    const auto* field = dialog->add<QLineEdit>(tr("Step number:"));
    openDialog(dialog, [this, field] {
        if (const auto step = stepNumberIn(field->text()))
            playback_.goTo(*step);
        else if (!field->text().isEmpty())
            notifier_->warn(tr("\"%1\" is not a step number.").arg(field->text()));
    });
}

void SearchMode::makeExportActions(Exporter& exporter) {
    const auto tree = [this, &exporter] {
        playback_.pause();
        const Moment start(document_->clues(), strategy_);
        SearchExport::tree(exporter,
                           playback_.frame() ? panel_->tree() : TreeLayout::of(start, {}));
    };
    const auto steps = [this, &exporter] {
        playback_.pause();
        SearchExport::steps(exporter, panel_->window(), {document_->clues(), strategy_},
                            playback_.frame());
    };
    exportActions_ = {command(tr("Search &Tree as PNG…"), {}, tree),
                      command(tr("Search &Steps as Text…"), {}, steps)};
}

} // namespace lowbit
