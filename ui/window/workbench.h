#pragma once

#include "ui/collection/collection_panel.h"
#include "ui/edit/edit_mode.h"
#include "ui/files/file_actions.h"
#include "ui/files/last_game.h"
#include "ui/files/recovery.h"
#include "ui/play/play_mode.h"
#include "ui/play/puzzle_maker.h"
#include "ui/print/printing.h"
#include "ui/scan/photo_import.h"
#include "ui/search/search_mode.h"
#include "ui/setter/setter_actions.h"
#include "ui/window/board_copy.h"
#include "ui/window/mender.h"
#include "ui/window/mode_controller.h"
#include "ui/window/solver_check.h"
#include "ui/window/window_actions.h"

class QMainWindow;

namespace lowbit {

class StatusLine;

/// Makes the parts of one window, and connects those that must not know of each other.
///
/// Each part is given just the parts that it needs, so this is the one place that names them all.
class Workbench : public QObject {
    Q_OBJECT

public:
    /// Gives the window its central widget, menus, toolbar and status bar. The first and the last
    /// refer to the parts, so the window must delete them before the workbench.
    explicit Workbench(QMainWindow& window);

    const Document& document() const { return document_; }
    void open(const QString& path) { opener_.open(path); }
    void offerLastGame() {
        if (!recoveryOffers_.message())
            lastGame_.offer();
    }
    void take(const QMimeData& data) { opener_.take(data); }
    /// Calls `proceed` once closing the window would lose nothing that the person wants to keep.
    void confirmClose(const Continuation& proceed);

private:
    WindowActions makeActions(const StatusLine& status);
    QList<QAction*> makeUndoActions();
    void connectModes();
    void connectArrivals();
    void unlessItSpoils(const QString& warning, const Continuation& show);
    void practise(const Practice& practice, const QString& name);
    void watch();
    void rememberGame() const;
    std::optional<Grade> knownGrade(RecordIndex index) const;

    QWidget* window_;
    Notifier notifier_{this};
    Notifier lastGameOffer_{this};
    Notifier recoveryOffers_{this};

    // The document and its files.
    Document document_{this};
    Loader loader_{document_, this};
    Saver saver_{document_, notifier_, window_, this};
    Opener opener_{document_, loader_, saver_, notifier_, this};
    FileActions files_{opener_, loader_, saver_, window_, this};
    Journal journal_{document_, this};
    Recovery recovery_{document_, journal_, saver_, recoveryOffers_, notifier_, this};
    PuzzleMaker maker_{notifier_, window_, this};
    SetterActions setter_{document_, opener_, notifier_, window_, this};
    PhotoImport photos_{opener_, notifier_, window_, this};
    Mender mender_{opener_, window_, this};
    LastGame lastGame_{document_, loader_, opener_, lastGameOffer_, this};

    // What is known about it, and what is made of it.
    Diagnoser diagnoser_{document_, this};
    CollectionChecker checker_{document_, this};
    Exporter exporter_{document_, notifier_, window_, this};
    CollectionExport collectionExport_{exporter_, notifier_, window_, this};
    Printing printing_{document_, exporter_,
                       notifier_, [this](RecordIndex index) { return knownGrade(index); },
                       window_,   this};
    CollectionPanel* collection_ =
        new CollectionPanel(document_, loader_, checker_, collectionExport_);

    // The board and its modes.
    BoardModel boardModel_{document_, this};
    BoardView* board_ = new BoardView(boardModel_);
    BoardCopy boardCopy_{document_, boardModel_, notifier_,
                         [this] { return collection_->visibleSelection(); }, this};
    PlayMode play_{document_, boardModel_, this};
    QAction* generate_;
    QAction* lesson_;
    bool wasWatching_ = false; ///< When the puzzle arrived.
    QList<QAction*> sequels_;  ///< The ways on from a proper puzzle.
    EditMode edit_{document_,
                   boardModel_,
                   diagnoser_,
                   {lesson_, files_.pasteAction(), photos_.openAction(),
                    files_.examplesMenu()->menuAction(), generate_},
                   sequels_,
                   this};

    SearchMode search_{document_, boardModel_, exporter_, notifier_, window_, this};
    SolverCheck solverCheck_{document_, *collection_, opener_, search_, window_, this};
    ModeController modes_{document_, boardModel_, *board_, {&edit_, &play_, &search_}, this};
};

} // namespace lowbit
