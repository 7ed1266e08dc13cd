#include "ui/files/file_commands.h"

#include "ui/files/recent_files.h"

#include <QClipboard>
#include <QGuiApplication>

namespace lowbit {

FileCommands::FileCommands(Opener& opener, const Loader& loader, Saver& saver, Commands& commands,
                           QWidget* window, QObject* parent)
    : QObject(parent), opener_(&opener), window_(window) {
    commands.on(CommandId::New, [this] { opener_->start({}, {}); });
    commands.on(CommandId::Open, [this] { chooseFile(); });
    commands.on(CommandId::Save, [&saver] { saver.save(); });
    commands.on(CommandId::SaveAs, [&saver] { saver.saveAs(); });
    commands.on(CommandId::Paste, [this] {
        if (const QMimeData* data = QGuiApplication::clipboard()->mimeData())
            opener_->take(*data);
    });
    auto* recent = new RecentFiles(window);
    commands.add(CommandId::RecentFiles, recent->menuAction());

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

void FileCommands::chooseFile() {
    askWhatToOpen(window_, tr("Open"),
                  tr("All files") + " (*);;" + tr("Puzzle files") +
                      " (*.txt *.sdk *.sdm *.sdx *.ss *.csv *.tsv *.md *.json *.xml *.opensudoku)",
                  [this](const QString& path) { opener_->open(path); });
}

} // namespace lowbit
