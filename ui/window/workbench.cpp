#include "ui/window/workbench.h"

#include "ui/help/manual_window.h"
#include "ui/parts/actions.h"

#include <QClipboard>
#include <QGuiApplication>

namespace lowbit {

Workbench::Workbench(Stage& theStage)
    : stage(&theStage),
      open(makeAction(this, tr("&Open…"), QKeySequence::Open, [this] { opener.choose(); })),
      paste(makeAction(this, tr("&Paste"), QKeySequence::Paste,
                       [this] {
                           if (const QMimeData* data = QGuiApplication::clipboard()->mimeData())
                               opener.take(*data);
                       })),
      examples(new QMenu(tr("E&xamples"), stage)),
      generate(makeAction(this, tr("Ne&w Puzzle…"), Qt::CTRL | Qt::SHIFT | Qt::Key_G,
                          [this] { maker.ask(); })),
      startPlaying(makeAction(this, tr("Play with &Hints"), {}, [this] { stage->setMode(play); })),
      startWatching(makeAction(this, tr("Watch the So&lver"), {}, [this] { watch(); })) {
    opener.fillExamples(*examples);
    stage->addSidebar(collection);
    stage->addMode(edit, tr("&Edit"));
    stage->addMode(play, tr("&Play"));
    stage->addMode(search, tr("&Search"));

    connect(&search, &SearchMode::stopped, this, [this] {
        edit.showClues();
        play.coach().dismiss();
        stage->setMode(play.isActive() ? static_cast<Mode&>(play) : edit);
    });
    connect(&play, &PlayMode::searchWanted, this, &Workbench::watch);
    connect(&opener, &Opener::exampleOpened, this, [this] {
        stage->banner().inform(
            tr("Watch the search with F5. Its Compare tab sets MRV against reading order."),
            {{tr("Watch"), [this] { watch(); }}});
    });
    connect(&play, &PlayMode::manualWanted, this, [this](Technique technique) {
        ManualWindow::showPage(stage->window(), "techniques",
                               QString::fromUtf8(keywordOf(technique)));
    });
    connect(&saver, &Saver::aboutToSave, &play, &PlayMode::recordTime);
    connect(&maker, &PuzzleMaker::made, this, [this](const Grid& puzzle, const QString& name) {
        if (opener.start({{puzzle}}, name))
            stage->setMode(play);
    });

    const auto readyToType = [this] {
        stage->banner().hide();
        stage->board().setCurrentCell({});
        stage->goHome();
    };
    connect(&opener, &Opener::arrived, this, readyToType);
    connect(&opener, &Opener::arrived, this, [this] {
        if (document.position().hasEntries() || document.position().hasMarks())
            stage->banner().inform(
                tr("This puzzle has a game in progress. Edit mode shows only its clues."),
                {{tr("Continue Playing"), [this] { stage->setMode(play); }}});
    });
    connect(collection, &CollectionPanel::added, this, readyToType);
    connect(&saver, &Saver::saved, &stage->banner(), &QWidget::hide);
}

void Workbench::watch() {
    stage->setMode(search);
    search.player().play(Direction::Forward);
}

std::optional<Grade> Workbench::knownGrade(RecordIndex index) const {
    return index == document.contents().current ? diagnoser.findings().grade
                                                : surveyor.factsOf(index).grade;
}

} // namespace lowbit
