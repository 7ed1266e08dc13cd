#include "ui/files/last_game.h"

#include "core/formats/reader.h"
#include "core/formats/writer.h"
#include "ui/jobs/settings.h"

#include <QFileInfo>
#include <QSettings>

namespace lowbit {
namespace {

constexpr auto lastGameKey = "files/last";

/// Stores the open file as the thing to continue. An unsaved game that is stored already stays
/// too, because no file holds that game.
void storeLastFile(const QString& path, qint64 record) {
    settingsPool().start([=] {
        QSettings settings;
        QVariantMap last = settings.value(lastGameKey).toMap();
        if (!last.value("unsaved").toBool())
            last.clear();
        last.insert({{"path", path}, {"record", record}});
        settings.setValue(lastGameKey, last);
    });
}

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
        storeLastFile(storage.path, std::ranges::find(saved, contents.current) - saved.begin());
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
    const Record game = readAll(last["sdk"].toByteArray()).front();
    const auto continueGame = [=, this] { startGame(game.puzzle, last); };
    if (const QFileInfo file(last["path"].toString()); file.isFile()) {
        std::vector<Notifier::Offer> offers{
            {tr("C&ontinue"), [=, this] { openFile(file, last["record"].toUInt()); }}};
        if (!game.error)
            offers.push_back({tr("Back to My Unsaved Puzzle"), continueGame});
        show(tr("Last time you had %1 open.").arg(file.fileName()), offers);
    } else if (!game.error) {
        show(game.puzzle.isInProgress() ? tr("Your last game is still here.")
                                        : tr("Your last puzzle is still here."),
             {{tr("C&ontinue"), continueGame}});
    }
}

void LastGame::openFile(const QFileInfo& file, RecordIndex record) {
    const auto select = [=, this] {
        const Contents& contents = document_->contents();
        if (QFileInfo(contents.storage.path) == file && contents.holds(record) &&
            !contents.isModified())
            document_->select(record);
    };
    connect(loader_, &Loader::finished, this, select, Qt::SingleShotConnection);
    opener_->open(file.filePath());
}

void LastGame::startGame(const Puzzle& game, QVariantMap stored) {
    if (stored.value("unsaved", true).toBool())
        opener_->startUnsaved(game, stored["name"].toString());
    else
        opener_->start(game, stored["name"].toString());
    // The document guards the game from here on. If the user saves the game, the stored copy must
    // not be offered beside that file.
    if (document_->puzzle() == game) {
        stored["unsaved"] = false;
        storeSetting(lastGameKey, stored);
    }
}

/// Shows `text` with its buttons, until the puzzle on the board changes.
void LastGame::show(const QString& text, const std::vector<Notifier::Offer>& offers) {
    notifier_->inform(text, offers);
    connect(document_, &Document::puzzleChanged, notifier_, &Notifier::clear,
            Qt::SingleShotConnection);
}

} // namespace lowbit
