#include "ui/files/recent_files.h"

#include "core/formats/reader.h"
#include "core/wording/board_text.h"
#include "ui/document/file_io.h"
#include "ui/jobs/settings.h"
#include "ui/parts/actions.h"

#include <QDir>
#include <QSettings>

namespace lowbit {
namespace {

constexpr auto recentKey = "files/recent";
constexpr qsizetype mostRecent = 8;
/// A file of more bytes than this is not read, and is described only by its size.
constexpr qint64 largestDescribed = 256 << 10;

} // namespace

RecentFiles::RecentFiles(QWidget* parent) : QMenu(tr("Open &Recent"), parent) {
    connect(this, &QMenu::aboutToShow, this, &RecentFiles::fill);
}

void RecentFiles::add(const QString& path) {
    settingsPool().start([path] {
        QSettings settings;
        QStringList recent = settings.value(recentKey).toStringList();
        recent.removeAll(path);
        recent.prepend(path);
        settings.setValue(recentKey, recent.mid(0, mostRecent));
    });
}

std::vector<RecentFile> RecentFiles::describeAll() {
    std::vector<RecentFile> files;
    for (const QString& path : QSettings().value(recentKey).toStringList())
        if (QFileInfo(path).isFile())
            files.push_back({path, summaryOf(path)});
    return files;
}

QString RecentFiles::summaryOf(const QString& path) {
    if (const qint64 size = QFileInfo(path).size(); size > largestDescribed)
        return QLocale().formattedDataSize(size, 1, QLocale::DataSizeSIFormat);
    std::vector<Record> records = readAll(readFile(path).bytes);
    std::erase_if(records, [](const Record& record) { return record.error.has_value(); });
    if (records.size() != 1)
        return tr("%1 puzzles").arg(BoardText::number(records.size()));
    const Puzzle& puzzle = records.front().puzzle;
    if (puzzle.isInProgress())
        return tr("Game, with %1 of %2 cells filled")
            .arg(puzzle.position.entries.filled().size())
            .arg(puzzle.position.clues.blanks().size());
    return puzzle.position.clues.blanks().empty() ? tr("Full grid") : tr("One puzzle");
}

void RecentFiles::fill() {
    clear();
    for (const QString& path : QSettings().value(recentKey).toStringList())
        addAction(asMenuText(QDir::toNativeSeparators(path)), this,
                  [this, path] { emit chosen(path); });
    if (isEmpty())
        addAction(tr("No recent files"))->setEnabled(false);
}

} // namespace lowbit
