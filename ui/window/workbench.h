#pragma once

#include "ui/collection/collection_panel.h"
#include "ui/edit/edit_mode.h"
#include "ui/files/opener.h"
#include "ui/files/recovery.h"
#include "ui/play/play_mode.h"
#include "ui/play/puzzle_maker.h"
#include "ui/print/printing.h"
#include "ui/search/search_mode.h"
#include "ui/window/stage.h"

#include <QMenu>

namespace lowbit {

/// The parts of one window, wired together.
struct Workbench : QObject {
    Q_OBJECT

public:
    explicit Workbench(Stage& theStage);

    Stage* stage;
    Document document;
    Loader loader{document};
    Saver saver{document, stage->banner()};
    Opener opener{document, loader, saver, stage->banner()};

    Journal journal{document};
    Recovery recovery{journal, loader, saver, stage->recoveryBanner()};
    Exporter exporter{stage->banner()};
    Printing printing{document, exporter, [this](RecordIndex index) { return knownGrade(index); }};
    PuzzleMaker maker{stage->banner()};
    Surveyor surveyor{document};
    CollectionPanel* collection = new CollectionPanel(document, loader, surveyor);

    // The ways to a first puzzle, which the menus and an empty board both offer.
    QAction* open;
    QAction* paste;
    QMenu* examples;
    QAction* generate;
    // The ways on from there.
    QAction* startPlaying;
    QAction* startWatching;

    Diagnoser diagnoser{document};
    EditMode edit{document,
                  diagnoser,
                  {paste, open, examples->menuAction(), generate},
                  {startPlaying, startWatching}};
    PlayMode play{document};
    SearchMode search{document, exporter};

private:
    void watch();
    std::optional<Grade> knownGrade(RecordIndex index) const;
};

} // namespace lowbit
