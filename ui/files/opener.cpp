#include "ui/files/opener.h"

#include "core/formats/reader.h"
#include "ui/wording/board_text.h"
#include "ui/wording/file_text.h"

#include <QMimeData>
#include <QMimeDatabase>
#include <QUrl>

namespace lowbit {
namespace {

/// A paste is read on the spot, so that the keys that follow it apply to its puzzle.
constexpr qsizetype longestSinglePaste = 64 << 10;
/// A longer text is better mended in an editor.
constexpr qsizetype longestMendedText = 256 << 10;

/// Enough of the text's records to tell none, one and several puzzles apart.
std::vector<Record> firstRecordsOf(const QByteArray& text) {
    std::vector<Record> records;
    bool anyReadable = false;
    for (Reader reader(text); auto record = reader.next();) {
        anyReadable |= !record->error;
        records.push_back(std::move(*record));
        if (anyReadable && records.size() > 1)
            break;
    }
    return records;
}

/// Not the pictures that are text, such as PBM: a title above a puzzle can look like their start.
bool isPicture(const QString& path) {
    const QMimeType type = QMimeDatabase().mimeTypeForFile(path);
    return std::ranges::any_of(
        std::array{"jpeg", "png", "webp", "heif", "avif", "gif", "bmp", "tiff"},
        [&](const char* name) { return type.inherits(QString("image/") + name); });
}

/// A spreadsheet's cells are copied both as text and as a picture, and the text is the surer.
bool isBetterAsPicture(const QMimeData& data) {
    return data.hasImage() &&
           std::ranges::all_of(firstRecordsOf(data.text().left(longestSinglePaste).toUtf8()),
                               [](const Record& record) { return record.error.has_value(); });
}

} // namespace

Opener::Opener(Document& document, Loader& loader, Saver& saver, Notifier& notifier,
               QObject* parent)
    : QObject(parent), document_(&document), loader_(&loader), saver_(&saver),
      notifier_(&notifier) {
    connect(loader_, &Loader::failed, this,
            [this](const QString& message) { notifier_->warn(message); });
    connect(loader_, &Loader::unreadable, this, &Opener::warnOf);
    connect(loader_, &Loader::opened, this, &Opener::arrived);
    connect(loader_, &Loader::finished, this, &Opener::reportUnreadable);
}

void Opener::start(const Puzzle& puzzle, const QString& name, const Continuation& started) {
    saver_->confirmDiscard([=, this] {
        document_->replace(Contents::of(puzzle, name), tr("New"));
        emit arrived();
        if (started)
            started();
    });
}

void Opener::startCollection(const QByteArray& text, const QString& name) {
    saver_->confirmDiscard([=, this] { loader_->openText(text, name); });
}

void Opener::open(const QString& path) {
    if (isPicture(path))
        emit pictureFileCame(path);
    else
        saver_->confirmDiscard([this, path] { loader_->open(path); });
}

void Opener::take(const QMimeData& data) {
    if (const QUrl url = data.urls().value(0); url.isLocalFile())
        open(url.toLocalFile());
    else if (isBetterAsPicture(data))
        emit pictureCame(data.imageData().value<QImage>());
    else
        paste(data.text().toUtf8());
}

void Opener::paste(const QByteArray& text) {
    const std::vector<Record> records =
        text.size() > longestSinglePaste ? std::vector<Record>() : firstRecordsOf(text);
    if (!records.empty() && std::ranges::all_of(records, [](const Record& record) {
            return record.error.has_value();
        })) {
        warnOf(tr("Could not paste: %1.")
                   .arg(FileText::describe(records.front().error.value_or(ReadError{}))),
               {text, tr("Pasted text")});
    } else if (records.size() == 1) {
        document_->edit(records.front().puzzle, tr("Paste"));
        emit arrived();
    } else {
        startCollection(text, tr("Pasted puzzles"));
    }
}

void Opener::openMended(const QByteArray& bytes, const FaultyText& faulty) {
    saver_->confirmDiscard([=, this] { loader_->openMended(bytes, faulty); });
}

void Opener::warnOf(const QString& message, const FaultyText& text) {
    std::vector<Notifier::Offer> offers;
    if (text.bytes.size() <= longestMendedText && !text.bytes.trimmed().isEmpty())
        offers.push_back({tr("Show and &Mend…"), [=, this] { emit mendingWanted(text); }});
    notifier_->warn(message, offers);
}

void Opener::reportUnreadable() {
    const std::optional<ReadError> error = document_->source().firstError();
    if (!error)
        return;
    const RecordIndex count = document_->source().records.unreadableCount();
    const QString cause = FileText::describe(*error);
    warnOf(count == 1 ? tr("One record of %1 is unreadable: %2.").arg(document_->name(), cause)
                      : tr("%1 records of %2 are unreadable. The first: %3.")
                            .arg(BoardText::number(count), document_->name(), cause),
           {document_->source().bytes, document_->name(), document_->contents().storage.path});
}

} // namespace lowbit
