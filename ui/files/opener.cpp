#include "ui/files/opener.h"

#include "core/formats/reader.h"
#include "ui/files/examples.h"
#include "ui/wording/board_text.h"
#include "ui/wording/file_text.h"

#include <QDir>
#include <QMenu>
#include <QMimeData>
#include <QSettings>
#include <QUrl>

namespace lowbit {
namespace {

constexpr auto recentKey = "files/recent";
constexpr qsizetype mostRecent = 8;
constexpr qsizetype longestSinglePaste = 64 << 10;

} // namespace

Opener::Opener(Document& document, Loader& loader, Saver& saver, Banner& banner)
    : document_(&document), loader_(&loader), saver_(&saver), banner_(&banner) {
    connect(loader_, &Loader::failed, this,
            [this](const QString& message) { banner_->warn(message); });
    connect(loader_, &Loader::opened, this, &Opener::remember);
    connect(loader_, &Loader::opened, this, &Opener::arrived);
    connect(loader_, &Loader::finished, this, &Opener::reportUnreadable);
    connect(saver_, &Saver::saved, this, &Opener::remember);
}

void Opener::startEmpty() {
    start({}, {});
}

bool Opener::start(const Puzzle& puzzle, const QString& name) {
    if (!saver_->settle())
        return false;
    document_->replace(Contents::of(puzzle, name), tr("New"));
    emit arrived();
    return true;
}

void Opener::choose() {
    const QString path = askWhatToOpen(
        banner_, tr("Open"),
        tr("All files") + " (*);;" + tr("Puzzle files") +
            " (*.txt *.sdk *.sdm *.sdx *.ss *.csv *.tsv *.md *.json *.xml *.opensudoku)");
    if (!path.isEmpty())
        open(path);
}

void Opener::open(const QString& path) {
    if (saver_->settle())
        loader_->open(path);
}

void Opener::take(const QMimeData& data) {
    if (const QUrl url = data.urls().value(0); url.isLocalFile())
        open(url.toLocalFile());
    else
        paste(data.text().toUtf8());
}

void Opener::paste(const QByteArray& text) {
    const std::vector<Record> records =
        text.size() > longestSinglePaste ? std::vector<Record>() : readAll(text);
    if (!records.empty() && std::ranges::all_of(records, [](const Record& record) {
            return record.error.has_value();
        })) {
        banner_->warn(tr("Could not paste: %1.")
                          .arg(FileText::describe(records.front().error.value_or(ReadError{}))));
    } else if (records.size() == 1) {
        document_->edit(records.front().puzzle, tr("Paste"));
        emit arrived();
    } else if (saver_->settle()) {
        loader_->openText(text, tr("Pasted puzzles"));
    }
}

void Opener::reportUnreadable() {
    const Source& source = document_->source();
    if (source.unreadable == 0)
        return;
    RecordIndex first = 0;
    while (source.records.isReadable(first))
        ++first;
    const QString cause = FileText::describe(source.records.at(first).error.value_or(ReadError{}));
    banner_->warn(source.unreadable == 1
                      ? tr("One record of %1 is unreadable: %2.").arg(source.name, cause)
                      : tr("%1 records of %2 are unreadable. The first: %3.")
                            .arg(BoardText::number(source.unreadable), source.name, cause));
}

void Opener::remember(const QString& path) {
    if (path.isEmpty())
        return;
    QSettings settings;
    QStringList recent = settings.value(recentKey).toStringList();
    recent.removeAll(path);
    recent.prepend(path);
    settings.setValue(recentKey, recent.mid(0, mostRecent));
}

void Opener::fillRecent(QMenu& menu) {
    menu.clear();
    for (const QString& path : QSettings().value(recentKey).toStringList())
        menu.addAction(QDir::toNativeSeparators(path).replace(u'&', "&&").replace(u'\t', u' '),
                       this, [this, path] { open(path); });
    if (menu.isEmpty())
        menu.addAction(tr("No recent files"))->setEnabled(false);
}

void Opener::fillExamples(QMenu& menu) {
    menu.addAction(tr("What it shows") + '\t' + tr("Where it comes from"))->setEnabled(false);
    menu.addSeparator();
    for (const Example& example : Example::all())
        menu.addAction(example.lesson + '\t' + example.name, this, [this, example] {
            if (start({{example.clues}}, tr("%1 (%2)").arg(example.lesson, example.name)))
                emit exampleOpened();
        });
}

} // namespace lowbit
