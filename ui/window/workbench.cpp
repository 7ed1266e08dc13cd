#include "ui/window/workbench.h"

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
      examples(new QMenu(tr("E&xamples"), stage)) {
    opener.fillExamples(*examples);
    stage->addSidebar(collection);
    stage->addMode(edit, tr("&Edit"));
    stage->addMode(search, tr("&Search"));

    connect(&search, &SearchMode::stopped, stage, &Stage::goHome);
    connect(&search, &SearchMode::stopped, &edit, &EditMode::showClues);
    const auto readyToType = [this] {
        stage->banner().hide();
        stage->board().setCurrentCell({});
        stage->goHome();
    };
    connect(&opener, &Opener::arrived, this, readyToType);
    connect(collection, &CollectionPanel::added, this, readyToType);
    connect(&saver, &Saver::saved, &stage->banner(), &QWidget::hide);
}

} // namespace lowbit
