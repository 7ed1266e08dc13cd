#include "ui/search/search_actions.h"

#include "core/wording/search_text.h"
#include "ui/search/breakpoint_menu.h"
#include "ui/search/step_range.h"
#include "ui/theme/glyph.h"

#include <QLineEdit>

namespace lowbit {

SearchActions::SearchActions(SearchLab& lab, std::function<Cell()> cursor, QWidget* window,
                             QObject* parent)
    : QObject(parent), lab_(&lab), playback_(&lab.playback()), cursor_(std::move(cursor)),
      window_(window) {
    searchMenu_ = makeTransport();
    searchMenu_ << makeSeparator(this) << submenu(tr("St&rategy"), makeStrategies())
                << submenu(tr("&Go To"), makeJumps()) << submenu(tr("&Code"), makeCode());
    auto* breakpoints = new BreakpointMenu(*playback_, cursor_, window);
    whileActive(breakpoints->cellAction());
    buttons_.breakpoints = breakpoints->menuAction();
    searchMenu_ << buttons_.breakpoints << makeSeparator(this) << makeLecture();
    makeViews();
    makeLogActions();
    connect(&lab.options(), &SearchOptions::strategyChanged, this, &SearchActions::updateEnabled);
    connect(&lab, &SearchLab::replayChanged, this, &SearchActions::updateEnabled);
    updateEnabled();
}

void SearchActions::setActive(bool active) {
    active_ = active;
    updateEnabled();
}

void SearchActions::updateEnabled() {
    const bool showsLog = lab_->options().showsLog();
    for (QAction* action : std::as_const(activeOnly_))
        action->setEnabled(active_ && !(showsLog && strategyOnly_.contains(action)));
    for (QAction* action : std::as_const(buttons_.log))
        action->setEnabled(lab_->replay().has_value());
    buttons_.strategies.last()->setVisible(lab_->replay().has_value());
    QAction* code = buttons_.views.first();
    code->setIconText(showsLog ? tr("Log") : withoutMnemonic(code->text()));
}

QAction* SearchActions::whileStrategyRuns(QAction* action) {
    strategyOnly_ << action;
    return whileActive(action);
}

QAction* SearchActions::command(const QString& text, const Keys& keys,
                                const std::function<void()>& act) {
    return makeAction(this, text, keys, [this, act] {
        emit wanted();
        act();
    });
}

QAction* SearchActions::whileActive(QAction* action) {
    activeOnly_ << action;
    return action;
}

QAction* SearchActions::submenu(const QString& title, const QList<QAction*>& actions) {
    QAction* opener = makeSubmenu(window_, title, actions);
    opener->menu()->setToolTipsVisible(true);
    return opener;
}

QList<QAction*> SearchActions::makeTransport() {
    const auto drawn = [](Glyph glyph, QAction* action) {
        action->setIcon(iconOf(glyph));
        return action;
    };
    QAction* play = drawn(
        Glyph::Play, command(tr("&Play or Pause"), Qt::Key_F5, [this] { lab_->togglePlaying(); }));
    connect(playback_, &PlaybackController::playingChanged, play, [this, drawn, play] {
        drawn(playback_->playing() ? Glyph::Pause : Glyph::Play, play);
    });
    QAction* rewind =
        drawn(Glyph::Rewind, command(tr("Play Back&wards"), Qt::SHIFT | Qt::Key_F5,
                                     [this] { playback_->play(Direction::Backward); }));
    QAction* back = drawn(Glyph::StepBack, command(tr("Step &Back"), Qt::Key_F7, [this] {
                              playback_->step(Direction::Backward);
                          }));
    QAction* forward = drawn(Glyph::StepForward, command(tr("Step &Forward"), Qt::Key_F8, [this] {
                                 playback_->step(Direction::Forward);
                             }));
    QAction* start = drawn(Glyph::Start, command(tr("Go to St&art"), Qt::CTRL | Qt::Key_Home,
                                                 [this] { playback_->goTo(0); }));
    QAction* end = drawn(Glyph::End, command(tr("Go to &End"), Qt::CTRL | Qt::Key_End,
                                             [this] { playback_->goTo(endlessSteps); }));
    QAction* stop = drawn(
        Glyph::Stop, makeAction(this, tr("&Stop"), Qt::Key_Escape, [this] { emit stopped(); }));
    buttons_.transport = {start, rewind, back, play, forward, end, stop};
    buttons_.play = play;
    buttons_.finish =
        labelled(command(tr("F&inish in Ten Seconds"), Qt::CTRL | Qt::Key_F5,
                         [this] { playback_->play(Direction::Forward, std::chrono::seconds(10)); }),
                 tr("Finish in 10 s"));

    // These are what a presenter's clicker sends.
    window_->addAction(
        whileActive(makeAction(this, {}, Qt::Key_PageDown, [forward] { forward->trigger(); })));
    window_->addAction(
        whileActive(makeAction(this, {}, Qt::Key_PageUp, [back] { back->trigger(); })));

    QAction* faster = makeAction(this, tr("Fas&ter"), {Qt::Key_F6, Qt::CTRL | Qt::Key_Period},
                                 [this] { playback_->setSpeed(playback_->pace().speed() + 1); });
    QAction* slower =
        makeAction(this, tr("S&lower"), {Qt::SHIFT | Qt::Key_F6, Qt::CTRL | Qt::Key_Comma}, [this] {
            playback_->setSpeed(std::max<std::size_t>(playback_->pace().speed(), 1) - 1);
        });
    return {play,    rewind, buttons_.finish, stop,  makeSeparator(this),
            forward, back,   faster,          slower};
}

QList<QAction*> SearchActions::makeJumps() {
    QList<QAction*> actions{
        buttons_.transport.first(), buttons_.transport.at(5),
        command(tr("&Go to Step…"), Qt::CTRL | Qt::Key_G, [this] { askForStep(); }),
        makeSeparator(this)};
    const auto add = [&](const QString& text, const Keys& keys, StepEvents::Events events,
                         Direction direction) {
        actions << command(text, keys, [=, this] {
            playback_->jump({{events, events == 0 ? CellSet{cursor_()} : CellSet{}}, direction});
        });
    };
    add(tr("Next Guess"), Qt::CTRL | Qt::Key_Right, StepEvents::Guess, Direction::Forward);
    add(tr("Previous Guess"), Qt::CTRL | Qt::Key_Left, StepEvents::Guess, Direction::Backward);
    add(tr("Next Dead End"), Qt::CTRL | Qt::Key_Down, StepEvents::DeadEnd, Direction::Forward);
    add(tr("Previous Dead End"), Qt::CTRL | Qt::Key_Up, StepEvents::DeadEnd, Direction::Backward);
    add(tr("Next Change of This Cell"), Qt::CTRL | Qt::SHIFT | Qt::Key_Right, 0,
        Direction::Forward);
    add(tr("Previous Change of This Cell"), Qt::CTRL | Qt::SHIFT | Qt::Key_Left, 0,
        Direction::Backward);
    return actions;
}

QList<QAction*> SearchActions::makeStrategies() {
    SearchOptions* options = &lab_->options();
    QStringList names;
    for (const StrategyRow& row : strategyTable)
        names << SearchText::name(row.id);
    names << SearchText::name(Strategy::Log);
    const QList<QAction*> actions =
        makeChoices(this, names, static_cast<int>(options->strategy()),
                    [options](int choice) { options->setStrategy(static_cast<Strategy>(choice)); });
    for (qsizetype index = 0; index < actions.size(); ++index)
        actions[index]->setToolTip(SearchText::idea(static_cast<Strategy>(index)));
    connect(options, &SearchOptions::strategyChanged, this,
            [=] { actions[static_cast<int>(options->strategy())]->setChecked(true); });
    return buttons_.strategies = actions;
}

QList<QAction*> SearchActions::makeCode() {
    const auto move = [this](const QString& text, const Keys& keys, LineMove::Kind kind,
                             Direction direction) {
        return whileStrategyRuns(makeAction(this, text, keys, [=, this] {
            lab_->predicting().setOn(false);
            playback_->moveByLine({kind, direction});
        }));
    };
    using Kind = LineMove::Kind;
    QAction* byLine = whileStrategyRuns(makeToggle(this, tr("Step by &Line"), Qt::Key_L,
                                                   [this](bool on) { playback_->setByLine(on); }));
    connect(playback_, &PlaybackController::byLineChanged, byLine,
            [this, byLine] { byLine->setChecked(playback_->byLine()); });
    buttons_.code = {
        labelled(byLine, tr("By line")),
        labelled(move(tr("Step &Into"), Qt::Key_I, Kind::Into, Direction::Forward), tr("Into")),
        labelled(move(tr("Step &Over"), Qt::Key_O, Kind::Over, Direction::Forward), tr("Over")),
        labelled(move(tr("Step O&ut"), Qt::Key_U, Kind::Out, Direction::Forward), tr("Out"))};

    const QStringList languages{"C++", "Python", tr("Pseudocode")};
    buttons_.language =
        submenu(tr("L&anguage"), makeChoices(this, languages, 0, [this, languages](int choice) {
                    lab_->options().setLanguage(static_cast<Language>(choice));
                    buttons_.language->setIconText(languages[choice]);
                }));
    buttons_.language->setIconText(languages.first());
    return buttons_.code +
           QList{makeSeparator(this),
                 move(tr("Back Into"), Qt::SHIFT | Qt::Key_I, Kind::Into, Direction::Backward),
                 move(tr("Back Over"), Qt::SHIFT | Qt::Key_O, Kind::Over, Direction::Backward),
                 move(tr("Back Out"), Qt::SHIFT | Qt::Key_U, Kind::Out, Direction::Backward),
                 makeSeparator(this),
                 buttons_.language};
}

QList<QAction*> SearchActions::makeLecture() {
    const auto toggle = [this](const QString& text, const Keys& keys, Exercise* exercise,
                               Exercise* other) {
        QAction* action = whileStrategyRuns(makeToggle(this, text, keys, [=](bool on) {
            other->setOn(false);
            exercise->setOn(on);
        }));
        connect(exercise, &Exercise::changed, action,
                [=] { action->setChecked(exercise->isOn()); });
        return action;
    };
    return buttons_.lecture = {
               toggle(tr("St&eer"), Qt::Key_S, &lab_->steering(), &lab_->predicting()),
               toggle(tr("Pre&dict"), Qt::Key_Q, &lab_->predicting(), &lab_->steering()),
               makeToggle(this, tr("Prese&nt"), {Qt::Key_F11, QKeySequence::FullScreen},
                          [this](bool on) {
                              emit wanted();
                              emit presentToggled(on);
                          })};
}

void SearchActions::makeViews() {
    SearchOptions* options = &lab_->options();
    const QList<QAction*> views =
        makeChoices(this, {tr("C&ode"), tr("&Tree"), tr("E&ffort"), tr("&Compare"), tr("Ch&art")},
                    0, [=, this](int choice) {
                        emit wanted();
                        options->setView(static_cast<SearchView>(choice));
                    });
    const QStringList tips{
        tr("The recursive solver, running"),
        tr("The guesses so far. Click one to go there; click a triangle to see why it failed."),
        tr("A heat map of placements per cell"), tr("Two to four strategies on one clock"),
        tr("The strategies on every puzzle of a collection")};
    for (qsizetype index = 0; index < views.size(); ++index)
        views[index]->setToolTip(tips[index]);
    connect(options, &SearchOptions::changed, this,
            [=] { views[static_cast<int>(options->view())]->setChecked(true); });
    buttons_.views = views;
    nextView_ = whileActive(makeAction(this, tr("Ne&xt View"), Qt::Key_V, [=] {
        views[(static_cast<int>(options->view()) + 1) % views.size()]->trigger();
    }));
}

void SearchActions::makeLogActions() {
    buttons_.log = {
        labelled(command(tr("Go to the Log's &Finding"), Qt::CTRL | Qt::SHIFT | Qt::Key_R,
                         [this] {
                             lab_->options().setStrategy(Strategy::Log);
                             lab_->goToFinding();
                         }),
                 tr("Go there")),
        labelled(makeAction(this, tr("&Close the Log"), {}, [this] { lab_->closeReplay(); }),
                 tr("Close"))};
}

void SearchActions::askForStep() {
    playback_->pause();
    auto* dialog = new FormDialog(window_, tr("Go to Step"));
    const auto* field = dialog->add<QLineEdit>(tr("Step number:"));
    openDialog(dialog, [this, field] {
        if (const auto step = stepNumberIn(field->text()))
            playback_->goTo(*step);
        else if (!field->text().isEmpty())
            emit warning(tr("\"%1\" is not a step number.").arg(field->text()));
    });
}

} // namespace lowbit
