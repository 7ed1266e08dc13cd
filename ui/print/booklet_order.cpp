#include "ui/print/booklet_order.h"

#include "core/engine/engine.h"
#include "ui/wording/board_text.h"
#include "ui/wording/logic_text.h"

#include <QDeadlineTimer>

namespace lowbit {

Booklet BookletOrder::booklet(const Cancelled& cancelled) const {
    const QDeadlineTimer patience(1000);
    const Cancelled giveUp = [&] { return patience.hasExpired() || cancelled(); };
    std::vector<Booklet::Item> items;
    for (const Line& line : lines) {
        const Puzzle game = contents.record(line.record).puzzle;
        const Position& position = game.position;
        const bool mayHaveOne = !line.knownGrade && solve(position.clues, 2).count == 1;
        items.push_back({game, captionOf(line.record, mayHaveOne ? gradeOf(position.clues, {giveUp})
                                                                 : line.knownGrade)});
    }
    return {contents.name(), std::move(items), options};
}

QString BookletOrder::captionOf(RecordIndex record, std::optional<Grade> grade) const {
    const QString title = contents.record(record).puzzle.title;
    QStringList parts;
    if (contents.isCollection())
        parts << tr("No. %1").arg(BoardText::number(contents.numberOf(record))) << title;
    else
        parts << (title.isEmpty() ? contents.storage.name : title);
    if (grade)
        parts << LogicText::brief(grade->rating);
    parts.removeAll(QString());
    return parts.join(" · ");
}

} // namespace lowbit
