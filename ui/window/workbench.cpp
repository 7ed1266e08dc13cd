#include "ui/window/workbench.h"

#include "ui/collection/list_stepper.h"
#include "ui/commands/command_palette.h"
#include "ui/files/recovery_menu.h"
#include "ui/help/about_dialog.h"
#include "ui/help/manual_window.h"
#include "ui/print/board_picture.h"
#include "ui/window/central_widget.h"
#include "ui/window/message_strip.h"
#include "ui/window/preferences_dialog.h"
#include "ui/window/status_line.h"
#include "ui/window/theme_switch.h"
#include "ui/window/tool_bar.h"

#include <QMainWindow>
#include <QMenuBar>

namespace lowbit {

Workbench::Workbench(QMainWindow& window) : QObject(&window), window_(&window) {
    registerFileCommands();
    registerHelpCommands();
    new ThemeSwitch(window, commands_);
    commands_.on(CommandId::Preferences,
                 [this] { openDialog(new PreferencesDialog(commands_, window_), {}); });

    auto* central =
        new CentralWidget(board_, collection_, {&edit_, &play_, &watch_, &solver_, &course_});
    // The connection is queued, so that the sidebar's width is chosen after the list has set up its
    // columns for the new file.
    connect(&document_, &Document::sourceChanged, central, &CentralWidget::fitSidebar,
            Qt::QueuedConnection);
    window.setCentralWidget(central);
    auto* toolBar = new ToolBar(commands_, new ListStepper(document_, *collection_, commands_));
    window.addToolBar(toolBar);
    connect(&edit_.solutions(), &Solutions::changed, toolBar,
            [this, toolBar] { toolBar->setSolutionShown(edit_.solutions().page().has_value()); });
    auto* status = new StatusLine(document_, diagnoser_, saver_, commands_);
    window.setStatusBar(status);
    connect(&modes_, &ModeController::sceneShown, status, &StatusLine::setOtherPuzzleShown);
    connect(&solver_.session(), &SolverSession::opened, toolBar,
            [this, toolBar] { toolBar->setSolverOpen(solver_.session().current() != nullptr); });
    new MessageStrip(*status, {&notifier_, &recoveryOffers_});
    connectModes();
    connectNewPuzzles();
    connectMessages();
    commands_.fillMenuBar(*window.menuBar());
    board_->setFocus();
}

void Workbench::registerFileCommands() {
    commands_.on(CommandId::Print, [this] {
        printing_.print({collection_->visibleSelection(), collection_->listed(),
                         collection_->isVisible() &&
                             collection_->listed().size() <= mostPrintedPuzzles &&
                             !play_.isActive()});
    });
    commands_.on(CommandId::PrintBooklet,
                 [this] { printing_.print({.listed = collection_->listed(), .isBooklet = true}); });
    BoardPicture::registerCommands(commands_, exporter_, [this] { return boardModel_.scene(); });
    commands_.add(CommandId::RecoveredWork, (new RecoveryMenu(recovery_, window_))->menuAction());
    commands_.on(CommandId::Quit, [this] { window_->close(); });

    const QUndoStack& stack = document_.undoStack();
    commands_.add(CommandId::Undo, labelled(stack.createUndoAction(this, tr("&Undo")), tr("Undo")));
    commands_.add(CommandId::Redo, labelled(stack.createRedoAction(this, tr("&Redo")), tr("Redo")));
}

void Workbench::registerHelpCommands() {
    commands_.on(CommandId::FindCommand, [this] { CommandPalette::showFor(commands_, window_); });
    commands_.on(CommandId::Manual, [this] { ManualWindow::showPage(window_, "index"); });
    commands_.on(CommandId::KeysPage, [this] { ManualWindow::showPage(window_, "keys"); });
    commands_.on(CommandId::TechniquesPage,
                 [this] { ManualWindow::showPage(window_, "techniques"); });
    commands_.on(CommandId::About, [this] { openDialog(new AboutDialog(window_), {}); });
    connect(&play_, &PlayMode::manualWanted, this, [this](Technique technique) {
        ManualWindow::showPage(window_, "techniques", QString::fromUtf8(rowOf(technique).anchor));
    });
}

void Workbench::connectModes() {
    // Esc stops whatever is going on in any mode.
    connect(&watch_, &WatchMode::stopped, this, [this] {
        if (solverCheck_.stop())
            return;
        edit_.showClues();
        edit_.stopCounting();
        play_.tidyBoard();
        modes_.goHome();
    });
    connect(collection_, &CollectionPanel::listChanged, this,
            [this] { watch_.setListed(collection_->listed()); });
}

/// Makes every puzzle start in the same way, whether it was opened, restored, added or generated.
void Workbench::connectNewPuzzles() {
    const auto start = [this] {
        notifier_.clear();
        modes_.startOnPuzzle();
    };
    connect(startCard_, &StartCard::fileChosen, &opener_, &Opener::open);
    connect(&opener_, &Opener::arrived, this, start);
    connect(&recovery_, &Recovery::restored, this, start);
    connect(collection_, &CollectionPanel::added, this, start);
    connect(&setter_, &SetterCommands::added, this, start);
    connect(&setter_, &SetterCommands::added, collection_, &CollectionPanel::revealCurrent);
    connect(&document_, &Document::aboutToBeReplaced, this, &Workbench::rememberGame);
}

void Workbench::connectMessages() {
    // After a crash, Lowbit offers to restore the unsaved work. The stored "last game" would be an
    // older copy of that work, so the offer to continue the last game is removed.
    connect(&recoveryOffers_, &Notifier::changed, this, [this] {
        if (recoveryOffers_.message())
            lastGameOffer_.clear();
    });
    // The offer to continue the last game is shown on Edit mode's panel, which is hidden in Play
    // mode. So in Play mode the offer is repeated as an ordinary message. The connection is queued,
    // because ModeController clears the ordinary message at the end of each change of mode.
    const auto repeatOffer = [this] {
        if (const auto& offer = lastGameOffer_.message(); offer && play_.isActive())
            notifier_.inform(offer->text, offer->offers);
    };
    connect(&commands_, &Commands::modeChanged, this, repeatOffer, Qt::QueuedConnection);
    connect(&saver_, &Saver::saved, this, [this] {
        notifier_.clear();
        solutionSaver_.remindAfterSave(notifier_);
    });
    connect(&journal_, &Journal::failed, this,
            [this](const QString& message) { notifier_.warn(message); });
    connect(&play_, &PlayMode::copied, &notifier_, &Notifier::informBriefly);
}

void Workbench::offerLastGame() {
    if (!recoveryOffers_.message())
        lastGame_.offer();
}

void Workbench::confirmClose(const Continuation& proceed) {
    exporter_.confirmQuit([=, this] {
        saver_.confirmDiscard([=, this] {
            // End any presentation. Otherwise the window would open full screen next time.
            watch_.endPresentation();
            rememberGame();
            journal_.release();
            proceed();
        });
    });
}

void Workbench::rememberGame() const {
    if (!play_.isPractising())
        lastGame_.remember();
}

std::optional<Grade> Workbench::knownGrade(RecordIndex index) const {
    return index == document_.contents().current ? diagnoser_.findings().grade
                                                 : checker_.factsOf(index).grade;
}

} // namespace lowbit
