#include "ui/print/booklet_request.h"

#include "core/diagnosis/answer.h"
#include "core/wording/board_text.h"
#include "core/wording/logic_text.h"

#include <QDeadlineTimer>

namespace lowbit {

Booklet BookletRequest::booklet(const Cancelled& cancelled) const {
    const QDeadlineTimer deadline(1000);
    const Cancelled giveUp = [&] { return deadline.hasExpired() || cancelled(); };
    std::vector<Item> rated = puzzles;
    // Grade without nested chains first, so that one very hard puzzle cannot use up the time.
    for (const bool useNestedChains : {false, true}) {
        for (auto& [record, grade] : rated) {
            const Givens puzzle = contents.givens(record);
            if (wording.caption != Caption::Nothing && !grade && answerOf(puzzle, {2}).count == 1)
                grade = gradeOf(puzzle, {.cancelled = giveUp, .useNestedChains = useNestedChains});
        }
    }
    std::vector<Booklet::Item> items;
    for (const auto& [record, grade] : rated) {
        QStringList caption{contents.isSukaku(record) ? tr("Sukaku: use only the small digits")
                                                      : QString(),
                            captionOf(grade)};
        caption.removeAll(QString());
        items.push_back(
            {contents.record(record).puzzle, headingOf(record, items.size()), caption.join(" · ")});
    }
    return {wording.title.trimmed().isEmpty() ? contents.name() : wording.title, std::move(items),
            options};
}

QString BookletRequest::captionOf(std::optional<Grade> grade) const {
    if (!grade)
        return {};
    return std::array{QString(), LogicText::name(grade->rating.level()),
                      LogicText::brief(grade->rating), LogicText::describe(*grade)}
        .at(static_cast<std::size_t>(wording.caption));
}

QString BookletRequest::headingOf(RecordIndex record, std::size_t place) const {
    const QString title = contents.record(record).puzzle.title;
    QStringList parts;
    if (contents.isCollection())
        parts << tr("No. %1").arg(BoardText::number(
                     wording.numbersFromOne ? place + 1 : contents.numberOf(record)))
              << title;
    else
        parts << (title.isEmpty() ? contents.storage.name : title);

    parts.removeAll(QString());
    return parts.join(" · ");
}

} // namespace lowbit
