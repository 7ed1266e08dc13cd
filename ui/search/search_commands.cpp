#include "ui/search/search_commands.h"

#include "core/wording/search_text.h"
#include "ui/jobs/settings.h"
#include "ui/search/step_range.h"
#include "ui/theme/glyph.h"

#include <QLineEdit>
#include <QMenu>
#include <QSettings>

namespace lowbit {

SearchCommands::SearchCommands(SearchState& state, const BoardCursor& cursor, Commands& commands,
                               Notifier& notifier, QWidget* window, QObject* parent)
    : QObject(parent), state_(&state), playback_(&state.playback()), options_(&state.options()),
      cursor_(&cursor), commands_(&commands), notifier_(&notifier), window_(window) {
    registerPlaying();
    registerDebugger();
    registerJumps();
    registerStrategies();
    registerCodeStepping();
    registerExercise(CommandId::Steer, state.steering(), state.predicting());
    registerExercise(CommandId::Predict, state.predicting(), state.steering());
    registerViews();
    registerLog();
}

void SearchCommands::registerPlaying() {
    const auto button = [this](CommandId id, Glyph glyph, const Continuation& run) {
        commands_->on(id, run)->setIcon(iconOf(glyph));
    };
    button(CommandId::RunOrPause, Glyph::Play, [this] { state_->togglePlaying(); });
    labelled(commands_->action(CommandId::RunOrPause), tr("Run"));
    connect(playback_, &PlaybackController::playingChanged, this, [this] {
        labelled(commands_->action(CommandId::RunOrPause),
                 playback_->playing() ? tr("Pause") : tr("Run"))
            ->setIcon(iconOf(playback_->playing() ? Glyph::Pause : Glyph::Play));
    });
    button(CommandId::RunBackwards, Glyph::Rewind,
           [this] { playback_->play(Direction::Backward); });
    button(CommandId::GoToStart, Glyph::Start, [this] { playback_->goTo(0); });
    button(CommandId::GoToEnd, Glyph::End, [this] { playback_->goTo(endlessSteps); });

    const auto stepForward = [this] { playback_->step(Direction::Forward); };
    const auto stepBack = [this] { playback_->step(Direction::Backward); };
    button(CommandId::StepForward, Glyph::StepForward, stepForward);
    button(CommandId::StepBack, Glyph::StepBack, stepBack);
    // A presenter's remote control sends PageDown and PageUp.
    commands_->on(CommandId::ClickerForward, stepForward);
    commands_->on(CommandId::ClickerBack, stepBack);

    for (const CommandId id : {CommandId::WatchSolver, CommandId::WatchWhenStuck})
        commands_->on(id, [this] { playback_->play(Direction::Forward); });
    const auto finish = [this] { playback_->play(Direction::Forward, std::chrono::seconds(10)); };
    labelled(commands_->on(CommandId::FinishSoon, finish), tr("Finish in 10 s"));
    commands_->on(CommandId::AutomaticSpeed, [this] { playback_->setSpeed(std::nullopt); });
    commands_->on(CommandId::Faster,
                  [this] { playback_->setSpeed(playback_->pace().speed() + 1); });
    commands_->on(CommandId::Slower, [this] {
        playback_->setSpeed(std::max<std::size_t>(playback_->pace().speed(), 1) - 1);
    });
}

void SearchCommands::registerDebugger() {
    static constexpr auto debuggerKey = "watch/debugger";
    if (QSettings().value(debuggerKey).toBool())
        options_->openDebugger();
    QAction* action = commands_->on(CommandId::ShowDebugger, [this] {
        if (options_->showsDebugger() && !commands_->hasSwitchedMode())
            state_->closeDebugger();
        else
            options_->openDebugger();
    });
    checkedWhile(action, options_, &SearchOptions::changed,
                 [this] { return options_->showsDebugger(); });
    connect(options_, &SearchOptions::changed, this,
            [this, stored = options_->showsDebugger()]() mutable {
                if (std::exchange(stored, options_->showsDebugger()) != options_->showsDebugger())
                    storeSetting(debuggerKey, stored);
            });
}

void SearchCommands::registerJumps() {
    commands_->on(CommandId::GoToStep, [this] { askForStep(); });
    const auto jumps = [this](CommandId next, CommandId previous,
                              const std::function<StepFilter()>& filter, bool stopsBefore = false) {
        commands_->on(next,
                      [=, this] { playback_->jump({filter(), Direction::Forward, stopsBefore}); });
        commands_->on(previous,
                      [=, this] { playback_->jump({filter(), Direction::Backward, stopsBefore}); });
    };
    jumps(
        CommandId::NextGuess, CommandId::PreviousGuess,
        [] { return StepFilter{.events = StepEvents::Guess}; }, true);
    jumps(CommandId::NextDeadEnd, CommandId::PreviousDeadEnd,
          [] { return StepFilter{.events = StepEvents::DeadEnd}; });
    jumps(CommandId::NextFoundSolution, CommandId::PreviousFoundSolution,
          [] { return StepFilter{.events = StepEvents::Solution}; });
    jumps(
        CommandId::NextChangeOfCell, CommandId::PreviousChangeOfCell,
        [this] { return StepFilter{.changed = {cursor_->cell()}}; }, true);
}

/// Adds a menu item for each strategy, in the order of the Strategy enumerators. The last item
/// shows the log of a user's own solver.
void SearchCommands::registerStrategies() {
    QStringList names;
    for (const StrategyRow& row : strategyTable)
        names << SearchText::name(row.id);
    names << SearchText::name(Strategy::Log);
    const QList<QAction*> actions = commands_->addChoices(
        CommandId::Strategies, names, [this] { return static_cast<int>(options_->strategy()); },
        [this](int choice) { options_->setStrategy(static_cast<Strategy>(choice)); });
    for (qsizetype index = 0; index < actions.size(); ++index)
        actions[index]->setToolTip(SearchText::idea(static_cast<Strategy>(index)));
    commands_->action(CommandId::StrategyMenu)->menu()->setToolTipsVisible(true);
    connect(options_, &SearchOptions::strategyChanged, this,
            [this] { commands_->refreshChoices(CommandId::Strategies); });

    QAction* findsAll = commands_->onToggle(CommandId::FindAllSolutions, [this](bool on) {
        options_->setGoal(on ? Goal::AllSolutions : Goal::FirstSolution);
    });
    checkedWhile(findsAll, options_, &SearchOptions::strategyChanged,
                 [this] { return options_->goal() == Goal::AllSolutions; });
}

void SearchCommands::registerCodeStepping() {
    QAction* byLine =
        commands_->onToggle(CommandId::StepByLine, [this](bool on) { playback_->setByLine(on); });
    checkedWhile(labelled(byLine, tr("By line")), playback_, &PlaybackController::byLineChanged,
                 [this] { return playback_->byLine(); });

    const auto moves = [this](CommandId forward, CommandId back, const QString& label,
                              LineMove::Kind kind) {
        const auto move = [this, kind](Direction direction) {
            state_->predicting().setOn(false);
            if (state_->stepper().run() != nullptr) {
                options_->openDebugger();
                state_->stepper().move({kind, direction});
            } else {
                playback_->moveByLine({kind, direction});
            }
        };
        labelled(commands_->on(forward, [move] { move(Direction::Forward); }), label);
        labelled(commands_->on(back, [move] { move(Direction::Backward); }), "‹");
    };
    moves(CommandId::StepInto, CommandId::BackInto, tr("Into"), LineMove::Kind::Into);
    moves(CommandId::StepOver, CommandId::BackOver, tr("Over"), LineMove::Kind::Over);
    moves(CommandId::StepOut, CommandId::BackOut, tr("Out"), LineMove::Kind::Out);

    const QStringList languages{"C++", "Python", tr("Pseudocode")};
    QAction* menu = labelled(commands_->action(CommandId::LanguageMenu), languages.first());
    commands_->addChoices(
        CommandId::Languages, languages, [this] { return static_cast<int>(options_->language()); },
        [this, menu, languages](int choice) {
            options_->setLanguage(static_cast<Language>(choice));
            options_->setView(SearchView::Code);
            labelled(menu, languages[choice]);
        });
    QAction* plain = commands_->onToggle(CommandId::PlainListing, [this](bool on) {
        options_->setStyle(on ? ListingStyle::Plain : ListingStyle::Bitmask);
        options_->setView(SearchView::Code);
    });
    checkedWhile(plain, options_, &SearchOptions::changed,
                 [this] { return options_->style() == ListingStyle::Plain; });
}

/// Only one exercise can be on at a time.
void SearchCommands::registerExercise(CommandId id, Exercise& exercise, Exercise& other) {
    QAction* action = commands_->onToggle(id, [&exercise, &other](bool on) {
        other.setOn(false);
        exercise.setOn(on);
    });
    checkedWhile(action, &exercise, &Exercise::changed, [&exercise] { return exercise.isOn(); });
}

/// Adds a menu item for each view, in the order of the SearchView enumerators.
void SearchCommands::registerViews() {
    const QList<QAction*> views = commands_->addChoices(
        CommandId::SearchViews,
        {tr("C&ode"), tr("&Tree"), tr("E&ffort"), tr("&Compare"), tr("Ch&art"), tr("&Queue"),
         tr("&Matrix")},
        [this] { return static_cast<int>(options_->view()); },
        [this](int choice) { options_->setView(static_cast<SearchView>(choice)); });
    const QStringList tips{
        tr("The recursive solver, running"),
        tr("The guesses so far. Click a guess to go there. Click a triangle to see why it failed."),
        tr("A heat map of placements per cell"),
        tr("Two to four strategies on one clock"),
        tr("The strategies on every puzzle of a collection"),
        tr("The arcs that wait, and each revision"),
        tr("The exact cover matrix, and its covered columns")};
    for (qsizetype index = 0; index < views.size(); ++index)
        views[index]->setToolTip(tips[index]);
    const auto refresh = [this, views] {
        for (qsizetype index = 0; index < views.size(); ++index)
            views[index]->setVisible(options_->offers(static_cast<SearchView>(index)));
        commands_->refreshChoices(CommandId::SearchViews);
        for (const CommandId id : {CommandId::NextSubstep, CommandId::PreviousSubstep})
            commands_->setEnabled(id, options_->view() >= SearchView::Queue);
    };
    connect(options_, &SearchOptions::changed, this, refresh);
    refresh();
    commands_->on(CommandId::NextView, [this] { options_->setView(options_->nextView()); });
    labelled(
        commands_->on(CommandId::NextSubstep, [this] { state_->moveSubstep(Direction::Forward); }),
        "›");
    labelled(commands_->on(CommandId::PreviousSubstep,
                           [this] { state_->moveSubstep(Direction::Backward); }),
             "‹");
}

void SearchCommands::registerLog() {
    const auto goToFinding = [this] {
        options_->setStrategy(Strategy::Log);
        options_->openDebugger();
        state_->goToFinding();
    };
    labelled(commands_->on(CommandId::GoToFinding, goToFinding), tr("Go there"));
    commands_->on(CommandId::CloseLog, [this] { state_->closeReplay(); });
    connect(options_, &SearchOptions::strategyChanged, this, &SearchCommands::updateForLog);
    connect(state_, &SearchState::replayChanged, this, &SearchCommands::updateForLog);
    updateForLog();
}

/// Updates the commands that do not work on the steps of a user's own solver. The exercises cannot
/// be used with these steps. A recording has lines to step through, but a log has none.
void SearchCommands::updateForLog() {
    const bool showsLog = options_->showsLog();
    const bool hasCode = !showsLog || state_->stepper().run() != nullptr;
    for (const CommandId id : {CommandId::StepByLine, CommandId::BreakAtLines, CommandId::Steer,
                               CommandId::Predict, CommandId::FindAllSolutions})
        commands_->setEnabled(id, !showsLog);
    commands_->setEnabled(CommandId::PlainListing, hasPlainListing(options_->strategy()));
    for (const CommandId id : {CommandId::StepInto, CommandId::StepOver, CommandId::StepOut,
                               CommandId::BackInto, CommandId::BackOver, CommandId::BackOut})
        commands_->setEnabled(id, hasCode);

    const bool hasLog = state_->replay().has_value();
    commands_->setEnabled(CommandId::GoToFinding, hasLog);
    commands_->setEnabled(CommandId::CloseLog, hasLog);
    commands_->list(CommandId::Strategies).at(static_cast<int>(Strategy::Log))->setVisible(hasLog);
    QAction* code = commands_->list(CommandId::SearchViews).at(static_cast<int>(SearchView::Code));
    labelled(code, hasCode ? withoutMnemonic(code->text()) : tr("Log"));
    labelled(commands_->action(CommandId::CloseLog),
             state_->solverSteps() ? tr("Back to the Report") : tr("Close"));
}

void SearchCommands::askForStep() {
    playback_->pause();
    auto* dialog = new FormDialog(window_, tr("Go to Step"));
    const auto* field = dialog->add<QLineEdit>(tr("Step number:"));
    openDialog(dialog, [this, field] {
        if (const auto step = stepNumberIn(field->text()))
            playback_->goTo(*step);
        else if (!field->text().isEmpty())
            notifier_->warn(tr("\"%1\" is not a step number.").arg(field->text()));
    });
}

} // namespace lowbit
