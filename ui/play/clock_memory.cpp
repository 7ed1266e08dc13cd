#include "ui/play/clock_memory.h"

#include "ui/jobs/settings.h"

#include <QDate>
#include <QSettings>

namespace lowbit {
namespace {

constexpr auto clocksKey = "play/clocks";
constexpr qint64 daysClocksAreKept = 365;

} // namespace

std::optional<ClockMemory::Game> ClockMemory::Game::of(const Contents& contents,
                                                       const Puzzle& puzzle) {
    const QString& path = contents.storage.path;
    if (path.isEmpty() && !contents.isCollection())
        return std::nullopt;
    return Game{QString::fromStdString(puzzle.position.givens().toLine()) + path, puzzle.played};
}

ClockMemory::ClockMemory() : stored_(QSettings().value(clocksKey).toMap()) {}

ClockMemory::~ClockMemory() {
    if (noted_.isEmpty())
        return;
    settingsPool().start([noted = noted_] {
        QSettings settings;
        // Read the setting again, because other windows may have added their times.
        QVariantMap clocks = settings.value(clocksKey).toMap();
        clocks.insert(noted);
        clocks.removeIf([](const QVariantMap::iterator& clock) {
            return clock->toMap()["day"].toDate().daysTo(QDate::currentDate()) > daysClocksAreKept;
        });
        settings.setValue(clocksKey, clocks);
    });
}

void ClockMemory::note(const Game& game, std::chrono::seconds clock) {
    if (clock != recall(game))
        noted_[game.key] = QVariantMap{{"recorded", qint64{game.recorded.count()}},
                                       {"clock", qint64{clock.count()}},
                                       {"day", QDate::currentDate()}};
}

std::chrono::seconds ClockMemory::recall(const Game& game) const {
    const QVariantMap last = noted_.value(game.key, stored_.value(game.key)).toMap();
    const bool applies = last["recorded"].toLongLong() == game.recorded.count();
    return std::max(game.recorded, std::chrono::seconds(applies ? last["clock"].toLongLong() : 0));
}

} // namespace lowbit
