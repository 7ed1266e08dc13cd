#include "ui/document/loader.h"

#include "core/formats/reader.h"
#include "core/wording/file_text.h"
#include "ui/document/file_io.h"

#include <QFileInfo>

namespace lowbit {

Loader::Loader(Document& document, QObject* parent) : QObject(parent), document_(&document) {
    connect(document_, &Document::sourceChanged, this, &Loader::resume);
    connect(&document.undoStack(), &QUndoStack::indexChanged, this,
            [this] { editedWhileOpening_ = true; });
}

Loader::Beginning Loader::readBeginning(const QByteArray& bytes, const Storage& storage,
                                        const Cancelled& cancelled) {
    Contents contents{OpenedText::start(bytes, 0, cancelled), storage};
    const std::optional<RecordIndex> first = contents.source.firstReadable();
    if (!first) {
        const ReadError error = contents.source.firstError().value_or(ReadError{});
        return {.problem = FileText::describe(error),
                .text = error.cause == ReadError::Cause::Binary
                            ? std::nullopt
                            : std::optional(FaultyText{bytes, storage.name, storage.path})};
    }
    contents.current = *first;
    contents.storage.otherTextPath = storage.path;
    contents.storage.fingerprint = contents.source.fingerprint;
    return {contents};
}

void Loader::open(const QString& path) {
    const QFileInfo info(path);
    const Storage storage{.name = info.fileName(), .path = info.absoluteFilePath()};
    load(storage.name, [storage](const Cancelled& cancelled) {
        const FileBytes file = readFile(storage.path);
        return file.problem ? Beginning{.problem = file.problem}
                            : readBeginning(file.bytes, storage, cancelled);
    });
}

void Loader::openText(const QByteArray& bytes, const QString& name) {
    load(name, [bytes, name](const Cancelled& cancelled) {
        return readBeginning(bytes, {.name = name, .savedChanges = std::nullopt}, cancelled);
    });
}

void Loader::openEveryGrid(const QByteArray& bytes, const QString& name) {
    load(name, [bytes, name](const Cancelled& cancelled) {
        // The text is read again later, without the option `everyGrid`, when it is saved or
        // restored from a journal. So we convert each grid to the .sdk layout, in which a grid is
        // never mistaken for the solution or progress of another grid.
        QByteArray text;
        for (Reader reader(bytes, {.everyGrid = true, .cancelled = cancelled});
             auto record = reader.next();)
            if (!record->error)
                text += write(record->puzzle, Layout::Sdk) + '\n';
        return readBeginning(text, {.name = name, .savedChanges = std::nullopt}, cancelled);
    });
}

void Loader::openMended(const QByteArray& bytes, const FaultyText& faulty) {
    load(faulty.name, [bytes, faulty](const Cancelled& cancelled) {
        Beginning beginning =
            readBeginning(bytes, {.name = faulty.name, .savedChanges = std::nullopt}, cancelled);
        beginning.contents.storage.path = faulty.path;
        beginning.contents.storage.fingerprint = Fingerprint::of(faulty.bytes);
        return beginning;
    });
}

void Loader::load(const QString& name, const std::function<Beginning(const Cancelled&)>& read) {
    opening_ = true;
    editedWhileOpening_ = false;
    beginning_.start(read, [this, name](const Beginning& beginning) {
        opening_ = false;
        if (beginning.problem) {
            const QString message = tr("Could not open %1: %2.").arg(name, *beginning.problem);
            if (beginning.text)
                emit unreadable(message, *beginning.text);
            else
                emit failed(message);
        } else if (editedWhileOpening_) {
            emit failed(
                tr("Did not open %1, as the board changed while it was being read.").arg(name));
        } else {
            document_->replace(beginning.contents, tr("Open"));
            emit opened(beginning.contents.storage.path);
            if (beginning.contents.source.complete)
                emit finished();
        }
    });
}

void Loader::resume() {
    rest_.cancel();
    setLoading(!document_->source().complete);
    if (!loading_)
        return;
    rest_.stream(
        [source = document_->source()](QPromise<OpenedText>& promise) mutable {
            source.readRest(cancellationOf(promise), [&] { promise.addResult(source); });
        },
        [this](const OpenedText& source) {
            document_->extendSource(source);
            setLoading(!source.complete);
            if (source.complete)
                emit finished();
        });
}

void Loader::cancel() {
    rest_.cancel();
    setLoading(false);
}

void Loader::setLoading(bool loading) {
    if (std::exchange(loading_, loading) != loading)
        emit loadingChanged();
}

} // namespace lowbit
