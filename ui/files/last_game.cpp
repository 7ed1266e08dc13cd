#include "ui/files/last_game.h"

#include "core/formats/reader.h"
#include "core/formats/writer.h"
#include "ui/jobs/settings.h"

#include <QFileInfo>
#include <QSettings>

namespace lowbit {
namespace {

constexpr auto lastGameKey = "files/last";

} // namespace

LastGame::LastGame(Document& document, const Loader& loader, Opener& opener, Notifier& notifier,
                   QObject* parent)
    : QObject(parent), document_(&document), loader_(&loader), opener_(&opener),
      notifier_(&notifier) {}

void LastGame::remember() const {
    const Contents contents = document_->contents();
    const Storage& storage = contents.storage;
    // A puzzle is also remembered if its timer has run but the player has made no move. The
    // exception is when the settings already hold an unsaved game, which would then be lost.
    const bool isTimeWorthKeeping =
        document_->timePlayed().count() > 0 &&
        !QSettings().value(lastGameKey).toMap().value("unsaved").toBool();
    if (!storage.path.isEmpty()) {
        const std::vector<RecordIndex> saved =
            Contents{contents.source, storage, storage.savedChanges.value_or(Changes{})}.indexes();
        storeSetting(lastGameKey,
                     QVariantMap{{"path", storage.path},
                                 {"record", qint64{std::ranges::find(saved, contents.current) -
                                                   saved.begin()}}});
    } else if (document_->givens() != Givens() && (contents.isModified() || isTimeWorthKeeping)) {
        Puzzle game = document_->puzzle();
        game.played = std::max(game.played, document_->timePlayed());
        storeSetting(lastGameKey, QVariantMap{{"name", storage.name},
                                              {"sdk", write(game, Layout::Sdk)},
                                              {"unsaved", contents.isModified()}});
    }
}

void LastGame::offer() {
    const QVariantMap last = QSettings().value(lastGameKey).toMap();
    if (const QFileInfo file(last["path"].toString()); file.isFile()) {
        show(tr("Last time you had %1 open.").arg(file.fileName()), [=, this] {
            const auto select = [=, this] {
                const Contents& contents = document_->contents();
                if (const RecordIndex record = last["record"].toUInt();
                    QFileInfo(contents.storage.path) == file && contents.holds(record) &&
                    !contents.isModified())
                    document_->select(record);
            };
            connect(loader_, &Loader::finished, this, select, Qt::SingleShotConnection);
            opener_->open(file.filePath());
        });
    } else if (const Record game = readAll(last["sdk"].toByteArray()).front(); !game.error) {
        show(game.puzzle.isInProgress() ? tr("Your last game is still here.")
                                        : tr("Your last puzzle is still here."),
             [=, this] {
                 if (last.value("unsaved", true).toBool())
                     opener_->startUnsaved(game.puzzle, last["name"].toString());
                 else
                     opener_->start(game.puzzle, last["name"].toString());
             });
    }
}

/// Shows `text` with a Continue button, which calls `accept`. The message is removed when the
/// puzzle on the board changes.
void LastGame::show(const QString& text, const std::function<void()>& accept) {
    notifier_->inform(text, {{tr("C&ontinue"), accept}});
    connect(document_, &Document::puzzleChanged, notifier_, &Notifier::clear,
            Qt::SingleShotConnection);
}

} // namespace lowbit
