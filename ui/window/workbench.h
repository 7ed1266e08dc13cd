#pragma once

#include "ui/collection/collection_panel.h"
#include "ui/edit/edit_mode.h"
#include "ui/edit/solution_saver.h"
#include "ui/edit/start_card.h"
#include "ui/files/file_commands.h"
#include "ui/files/last_game.h"
#include "ui/files/recovery.h"
#include "ui/play/play_mode.h"
#include "ui/print/printing.h"
#include "ui/scan/photo_import.h"
#include "ui/search/watch_mode.h"
#include "ui/setter/setter_commands.h"
#include "ui/window/board_copy.h"
#include "ui/window/course_link.h"
#include "ui/window/mender.h"
#include "ui/window/mode_controller.h"
#include "ui/window/puzzle_starter.h"
#include "ui/window/solver_check.h"

class QMainWindow;

namespace lowbit {

/// Makes all the parts of one window (the objects that are members of this class), and connects the
/// signals of parts that have no reference to each other.
///
/// Each part receives only the parts that it needs, and registers its own commands. So this is the
/// only class that names every part.
class Workbench : public QObject {
    Q_OBJECT

public:
    /// Gives the window its central widget, menus, toolbar and status bar. The central widget and
    /// the status bar refer to the parts, so the window must delete both before the workbench.
    explicit Workbench(QMainWindow& window);

    const Document& document() const { return document_; }
    void open(const QString& path) { opener_.open(path); }
    /// Offers to continue the last game, unless there is unsaved work to recover.
    void offerLastGame();
    /// Opens the file, text or picture that was dropped on the window.
    void openDropped(const QMimeData& data) { opener_.take(data); }
    /// Asks the user about a running export and about unsaved work, if there is any. Then it calls
    /// `proceed`, unless the user cancels.
    void confirmClose(const Continuation& proceed);

private:
    void registerFileCommands();
    void registerHelpCommands();
    void connectModes();
    void connectNewPuzzles();
    void connectMessages();
    void rememberGame() const;
    /// Returns the rating and the hardest technique of the record's puzzle, if they are already
    /// known.
    std::optional<Grade> knownGrade(RecordIndex index) const;

    QWidget* window_;
    Commands commands_{*window_, this};
    // Each notifier holds one message, which is shown in a separate widget. So an ordinary message
    // cannot hide the offer to continue the last game, or an offer to restore unsaved work.
    Notifier notifier_{this};
    Notifier lastGameOffer_{this};
    Notifier recoveryOffers_{this};

    // The document and its files.
    Document document_{this};
    Loader loader_{document_, this};
    Saver saver_{document_, notifier_, window_, this};
    Opener opener_{document_, loader_, saver_, notifier_, this};
    FileCommands files_{opener_, loader_, saver_, commands_, window_, this};
    Journal journal_{document_, this};
    Recovery recovery_{document_, journal_, saver_, recoveryOffers_, notifier_, this};
    SetterCommands setter_{document_, opener_, commands_, notifier_, window_, this};
    PhotoImport photos_{opener_, commands_, notifier_, window_, this};
    Mender mender_{opener_, window_, this};
    LastGame lastGame_{document_, loader_, opener_, lastGameOffer_, this};

    // Verdicts and ratings of the puzzles, exports, and the list of a collection.
    Diagnoser diagnoser_{document_, this};
    CollectionChecker checker_{document_, this};
    Exporter exporter_{document_, notifier_, window_, this};
    CollectionExport collectionExport_{exporter_, notifier_, window_, this};
    Printing printing_{document_, exporter_,
                       notifier_, [this](RecordIndex index) { return knownGrade(index); },
                       window_,   this};
    CollectionPanel* collection_ =
        new CollectionPanel(document_, loader_, checker_, collectionExport_, commands_);

    // The board and its modes.
    BoardModel boardModel_{this};
    BoardView* board_ = new BoardView(boardModel_);
    BoardCopy boardCopy_{document_,
                         boardModel_,
                         commands_,
                         notifier_,
                         [this] { return collection_->visibleSelection(); },
                         this};
    PlayMode play_{document_, boardModel_.cursor(), commands_, notifier_, this};
    // Edit mode's panel becomes the parent of this card.
    StartCard* startCard_ = new StartCard(commands_, lastGameOffer_);
    EditMode edit_{document_, boardModel_.cursor(), diagnoser_, commands_,
                   notifier_, startCard_,           this};
    SolutionSaver solutionSaver_{document_, diagnoser_, edit_.solutions(), exporter_, commands_,
                                 window_,   this};
    WatchMode watch_{document_, boardModel_, exporter_, commands_, notifier_, window_, this};
    SolverMode solver_{document_,
                       [this] { return collection_->listed(); },
                       boardModel_.cursor(),
                       opener_,
                       exporter_,
                       commands_,
                       window_,
                       this};
    CourseMode course_{boardModel_.cursor(), exporter_, commands_, notifier_, window_, this};
    ModeController modes_{
        document_, boardModel_, *board_, {&edit_, &play_, &watch_, &solver_, &course_},
        commands_, notifier_,   this};
    PuzzleStarter starter_{document_, opener_, play_, modes_, commands_, notifier_, window_, this};
    SolverCheck solverCheck_{document_, solver_,   watch_,  modes_,
                             commands_, notifier_, window_, this};
    CourseLink courseLink_{document_, course_, solver_, modes_, commands_, notifier_, this};
};

} // namespace lowbit
