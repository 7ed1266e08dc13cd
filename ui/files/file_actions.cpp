#include "ui/files/file_actions.h"

#include "ui/files/examples.h"
#include "ui/files/recent_files.h"
#include "ui/parts/actions.h"

#include <QClipboard>
#include <QGuiApplication>

namespace lowbit {

FileActions::FileActions(Opener& opener, const Loader& loader, Saver& saver, QWidget* window,
                         QObject* parent)
    : QObject(parent), opener_(&opener), window_(window),
      new_(makeAction(this, tr("&New"), QKeySequence::New, [this] { opener_->start({}, {}); })),
      open_(makeAction(this, tr("&Open…"), QKeySequence::Open, [this] { chooseFile(); })),
      save_(makeAction(this, tr("&Save"), QKeySequence::Save, [&saver] { saver.save(); })),
      paste_(makeAction(this, tr("&Paste"), QKeySequence::Paste,
                        [this] {
                            if (const QMimeData* data = QGuiApplication::clipboard()->mimeData())
                                opener_->take(*data);
                        })),
      examples_(new QMenu(tr("E&xamples"), window)) {
    auto* recent = new RecentFiles(window);
    recent_ = recent->menuAction();
    separator_ = makeSeparator(this);
    saveAs_ =
        makeAction(this, tr("Save &As…"), {Qt::CTRL | Qt::SHIFT | Qt::Key_S, QKeySequence::SaveAs},
                   [&saver] { saver.saveAs(); });
    addExamples();

    const auto remember = [](const QString& path) {
        if (path.isEmpty())
            return;
        RecentFiles::add(path);
        rememberFolderOf(path);
    };
    connect(&loader, &Loader::opened, this, remember);
    connect(&saver, &Saver::saved, this, remember);
    connect(recent, &RecentFiles::chosen, opener_, &Opener::open);
}

QList<QAction*> FileActions::menuActions(QAction* openPhoto, QAction* restoreWork) const {
    return {new_, open_, openPhoto, recent_, restoreWork, separator_, save_, saveAs_};
}

void FileActions::chooseFile() {
    askWhatToOpen(window_, tr("Open"),
                  tr("All files") + " (*);;" + tr("Puzzle files") +
                      " (*.txt *.sdk *.sdm *.sdx *.ss *.csv *.tsv *.md *.json *.xml *.opensudoku)",
                  [this](const QString& path) { opener_->open(path); });
}

void FileActions::addExamples() {
    examples_->menuAction()->setIconText(withoutMnemonic(examples_->title()));
    examples_->addAction(tr("What it shows") + '\t' + tr("Where it comes from"))->setEnabled(false);
    examples_->addSeparator();
    for (const Example& example : Example::all())
        examples_->addAction(example.lesson + '\t' + example.name, this, [this, example] {
            opener_->start({{example.clues}}, tr("%1 (%2)").arg(example.lesson, example.name),
                           [this] { emit exampleOpened(); });
        });
}

} // namespace lowbit
