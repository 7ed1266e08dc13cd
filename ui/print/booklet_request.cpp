#include "ui/print/booklet_request.h"

#include "core/engine/engine.h"
#include "core/wording/board_text.h"
#include "core/wording/logic_text.h"

#include <QDeadlineTimer>

namespace lowbit {

Booklet BookletRequest::booklet(const Cancelled& cancelled) const {
    std::vector<Item> rated = puzzles;
    findGrades(rated, cancelled);
    return bookletOf(rated);
}

QImage BookletRequest::picture(int page, QSize room, const Cancelled& cancelled) const {
    std::vector<Item> rated = puzzles;
    const int first = (page - (options.titlePage ? 2 : 1)) * options.perPage;
    if (first >= 0 && first < std::ssize(rated)) {
        const auto begin = rated.begin() + first;
        findGrades({begin, std::ranges::next(begin, options.perPage, rated.end())}, cancelled);
    }
    return bookletOf(rated).picture(page, room);
}

void BookletRequest::findGrades(std::span<Item> items, const Cancelled& cancelled) const {
    const QDeadlineTimer deadline(1000);
    const Cancelled giveUp = [&] { return deadline.hasExpired() || cancelled(); };
    // Rate the puzzles in two passes. The first pass leaves out the slowest technique, nested
    // chains. So one very hard puzzle cannot use up the time before the easier puzzles have been
    // rated.
    for (const bool useNestedChains : {false, true}) {
        for (auto& [record, grade] : items) {
            const Givens puzzle = contents.givens(record);
            if (wording.caption != Caption::Nothing && !grade && puzzle.board().isClassic() &&
                answerOf(puzzle, {2}).count == 1)
                grade = gradeOf(puzzle, {.cancelled = giveUp, .useNestedChains = useNestedChains});
        }
    }
}

Booklet BookletRequest::bookletOf(const std::vector<Item>& rated) const {
    std::vector<Booklet::Item> items;
    for (const auto& [record, grade] : rated) {
        const Board board = contents.givens(record).board();
        QStringList caption{
            contents.isSukaku(record) ? tr("Sukaku: use only the small digits") : QString(),
            board.rules() == Rules::Classic ? QString() : BoardText::name(board.rules()),
            captionOf(grade)};
        caption.removeAll(QString());
        items.push_back(
            {contents.record(record).puzzle, headingOf(record, items.size()), caption.join(" · ")});
    }
    return {title(), std::move(items), options};
}

QString BookletRequest::captionOf(std::optional<Grade> grade) const {
    if (!grade)
        return {};
    return std::array{QString(), LogicText::name(grade->rating.level()),
                      LogicText::brief(grade->rating), LogicText::describe(*grade)}
        .at(static_cast<std::size_t>(wording.caption));
}

QString BookletRequest::headingOf(RecordIndex record, std::size_t place) const {
    const QString name = contents.record(record).puzzle.title;
    QStringList parts;
    if (contents.isCollection())
        parts << tr("No. %1").arg(BoardText::number(
                     wording.numbersFromOne ? place + 1 : contents.numberOf(record)))
              << name;
    else
        parts << (name.isEmpty() ? contents.storage.name : name);

    parts.removeAll(QString());
    return parts.join(" · ");
}

} // namespace lowbit
