#include "ui/files/opener.h"

#include "core/formats/reader.h"
#include "core/game/other_board.h"
#include "core/wording/board_text.h"
#include "core/wording/file_text.h"
#include "ui/files/solver_files.h"

#include <QDir>
#include <QMimeData>
#include <QMimeDatabase>
#include <QUrl>

namespace lowbit {
namespace {

/// A pasted text of up to this many bytes is read immediately, and not in the background. So
/// anything that the user types after pasting goes into the pasted puzzle.
constexpr qsizetype longestSinglePaste = 64 << 10;
/// Lowbit offers to let the user correct an unreadable text only if it has at most this many bytes.
/// For a longer text, a text editor is the better tool.
constexpr qsizetype longestMendedText = 256 << 10;

/// Reads just enough records to tell whether the text has no puzzle, one puzzle or several.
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

Remarks remarksOn(const QByteArray& text) {
    Reader reader(text);
    while (reader.next()) {
    }
    return reader.remarks();
}

/// Returns whether the file is a picture. Picture formats that consist of text are not accepted,
/// because a puzzle file can be mistaken for them. For example, a PBM picture starts with "P1",
/// which could also be a puzzle's title.
bool isPicture(const QString& path) {
    const QMimeType type = QMimeDatabase().mimeTypeForFile(path);
    // Lowbit cannot read all of these, but the code for pictures says best what to do instead.
    return type.inherits("application/pdf") ||
           std::ranges::any_of(
               std::array{"jpeg", "png", "webp", "heif", "avif", "jxl", "gif", "bmp", "tiff"},
               [&](const char* name) { return type.inherits(QString("image/") + name); });
}

/// Returns whether the data has a picture and no readable text. A spreadsheet copies its cells both
/// as text and as a picture, and reading the text is more reliable.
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
    connect(loader_, &Loader::finished, this, &Opener::reportOnSource);
}

void Opener::start(const Puzzle& puzzle, const QString& name, const Continuation& started) {
    saver_->confirmDiscard([=, this] {
        install(Contents::of(puzzle, name), tr("New"));
        if (started)
            started();
    });
}

void Opener::startUnsaved(const Puzzle& puzzle, const QString& name) {
    saver_->confirmDiscard([=, this] { install(Contents::unsaved(puzzle, name), tr("New")); });
}

void Opener::install(const Contents& contents, const QString& what) {
    document_->replace(contents, what);
    emit arrived();
}

void Opener::startCollection(const QByteArray& text, const QString& name) {
    saver_->confirmDiscard([=, this] { loader_->openText(text, name); });
}

void Opener::open(const QString& path) {
    if (QFileInfo(path).isDir())
        openSolvers({path});
    else if (const std::optional<Source> solver = solverIn(path))
        takeSolver(*solver);
    else if (isPicture(path))
        emit pictureFileReceived(path);
    else
        saver_->confirmDiscard([this, path] { loader_->open(path); });
}

void Opener::take(const QMimeData& data) {
    QStringList paths;
    for (const QUrl& url : data.urls())
        if (url.isLocalFile())
            paths << url.toLocalFile();
    if (!paths.isEmpty())
        takeFiles(paths);
    else if (const std::optional<Source> solver = data.text().size() <= Source::mostBytes
                                                      ? Source::fromText(data.text())
                                                      : std::nullopt)
        takeSolver(*solver);
    else if (isBetterAsPicture(data))
        emit pictureReceived(data.imageData().value<QImage>());
    else
        paste(data.text().toUtf8());
}

void Opener::takeFiles(const QStringList& paths) {
    const auto maySolve = [](const QString& path) {
        return QFileInfo(path).isDir() || solverIn(path);
    };
    if (paths.size() == 1)
        open(paths.first());
    else if (std::ranges::any_of(paths, maySolve))
        openSolvers(paths);
    else
        notifier_->inform(
            tr("Lowbit opens one file at a time, and these are %1.").arg(paths.size()),
            {{tr("Open the First"), [=, this] { open(paths.first()); }}});
}

void Opener::takeSolver(const Source& solver) {
    solverSearch_.cancel();
    emit solversReceived({solver});
    // The person may have wanted only a puzzle that is written in the program. That puzzle is
    // pasted and not opened, so that Save can never change the program.
    const QByteArray text = solver.text.toUtf8().left(longestSinglePaste);
    if (const std::vector<Record> records = firstRecordsOf(text); !std::ranges::all_of(
            records, [](const Record& record) { return record.error.has_value(); }))
        notifier_->inform(tr("%1 contains a puzzle.").arg(solver.name),
                          {{tr("Open the Puzzle"), [=, this] { paste(text); }}});
}

void Opener::openSolvers(const QStringList& paths) {
    const QString searching = tr("Looking for solvers…");
    notifier_->inform(searching, {{tr("Cancel"), [this] { solverSearch_.cancel(); }}});
    solverSearch_.start(
        [paths](const Cancelled& cancelled) { return solversIn(paths, cancelled); },
        [=, this](const std::vector<Source>& solvers) {
            notifier_->withdraw(searching);
            if (solvers.empty())
                notifier_->warn(
                    tr("Could not open %1: the folder holds no source file of a solver.")
                        .arg(QDir(paths.first()).dirName()));
            else if (solvers.size() > mostSolverFiles)
                notifier_->warn(
                    tr("Lowbit takes at most %1 solvers at a time. Choose a smaller folder.")
                        .arg(mostSolverFiles));
            else
                emit solversReceived(solvers);
        });
}

void Opener::paste(const QByteArray& text) {
    const std::vector<Record> records =
        text.size() > longestSinglePaste ? std::vector<Record>() : firstRecordsOf(text);
    if (!records.empty() && std::ranges::all_of(records, [](const Record& record) {
            return record.error.has_value();
        })) {
        warnOf(tr("Could not paste: %1.").arg(FileText::describe(records.front().error.value())),
               {text, tr("Pasted text")});
    } else if (records.size() == 1) {
        pastePuzzle(records.front().puzzle,
                    [=, this] { report({}, remarksOn(text), {text, tr("Pasted text")}); });
    } else {
        startCollection(text, tr("Pasted puzzles"));
    }
}

void Opener::pastePuzzle(const Puzzle& puzzle, const Continuation& pasted) {
    const Contents& contents = document_->contents();
    const Puzzle& present = document_->puzzle();
    // Someone who has just chosen rules or drawn regions wants the pasted clues on that board.
    const Board& chosen = present.position.board();
    const Board& read = puzzle.position.board();
    const bool keepsBoard = chosen.rules() != Rules::Classic && read.rules() == Rules::Classic &&
                            chosen.size() == read.size();
    if ((contents.isCollection() || keepsBoard) && present == present.cleared()) {
        Puzzle filled = keepsBoard ? onBoard(puzzle, chosen.withSymbols(read.symbols())) : puzzle;
        if (!present.title.isEmpty())
            filled.title = present.title;
        document_->edit(filled, tr("Paste"));
        emit arrived();
        pasted();
        return;
    }
    confirmDiscardUnlessPasted([=, this] {
        install(Contents::unsaved(puzzle), tr("Paste"));
        pasted_ = document_->id();
        pasted();
    });
}

/// Asks about unsaved work, unless the document is a pasted puzzle that nobody has changed.
void Opener::confirmDiscardUnlessPasted(const Continuation& replace) {
    const Contents& contents = document_->contents();
    if (pasted_ == document_->id() && contents.changes.empty() && contents.storage.path.isEmpty())
        replace();
    else
        saver_->confirmDiscard(replace);
}

void Opener::openMended(const QByteArray& bytes, const FaultyText& faulty) {
    // The user is about to be asked about unsaved work, and may cancel. So we first show a message
    // with a button that opens the text for correction again.
    if (document_->isModified())
        warnOf(tr("The mended %1 is not open yet.").arg(faulty.name), faulty);
    saver_->confirmDiscard([=, this] { loader_->openMended(bytes, faulty); });
}

std::vector<Notifier::Offer> Opener::offerToMend(const FaultyText& text) {
    if (text.bytes.size() > longestMendedText || text.bytes.trimmed().isEmpty())
        return {};
    return {{tr("Show and &Mend…"), [=, this] { emit mendingWanted(text); }}};
}

void Opener::warnOf(const QString& message, const FaultyText& text) {
    notifier_->warn(message, offerToMend(text));
}

void Opener::reportOnSource() {
    const OpenedText& source = document_->source();
    QStringList sentences;
    if (const std::optional<ReadError> error = source.firstError()) {
        const RecordIndex count = source.records.unreadableCount();
        const QString cause = FileText::describe(*error);
        sentences << (count == 1
                          ? tr("One record of %1 is unreadable: %2.").arg(document_->name(), cause)
                          : tr("%1 records of %2 are unreadable. The first: %3.")
                                .arg(BoardText::number(count), document_->name(), cause));
    }
    report(sentences, source.remarks,
           {source.bytes, document_->name(), document_->contents().storage.path});
}

/// Shows `sentences`, which describe unreadable records, and then `remarks`, which describe the
/// parts of the text that were unclear or left out.
void Opener::report(QStringList sentences, const Remarks& remarks, const FaultyText& text) {
    const bool needsMending =
        !sentences.isEmpty() || !std::ranges::all_of(remarks.list, &Remark::hasOtherReading);
    for (const Remark& remark : remarks.list)
        sentences << tr("In %1, %2.").arg(text.name, FileText::describe(remark));
    std::vector<Notifier::Offer> offers =
        needsMending ? offerToMend(text) : std::vector<Notifier::Offer>();
    if (std::ranges::any_of(remarks.list, &Remark::hasOtherReading))
        offers.push_back({tr("&Open Every Grid as a Puzzle"), [=, this] {
                              confirmDiscardUnlessPasted([=, this] {
                                  loader_->openEveryGrid(text.bytes,
                                                         tr("Every grid of %1").arg(text.name));
                              });
                          }});
    if (needsMending)
        notifier_->warn(sentences.join(u' '), offers);
    else if (!sentences.isEmpty())
        notifier_->inform(sentences.join(u' '), offers);
}

} // namespace lowbit
