#include "core/course/facts.h"

#include "core/course/broken_search.h"
#include "core/search/cover_matrix.h"
#include "core/search/propagation.h"
#include "core/wording/board_text.h"

#include <QCoreApplication>

namespace lowbit {
namespace {

using Topic = Fact::Topic;

Fact numberFact(std::uint64_t number) {
    return {.value = QString::number(number), .text = BoardText::number(number)};
}

Fact wordFact(const QString& word, Topic topic = Topic::Other) {
    return {topic, word, word};
}

Fact cellFact(Topic topic, Cell cell) {
    return {topic, BoardText::name(cell), BoardText::name(cell), cell};
}

Fact digitsFact(Topic topic, Cell cell, DigitSet digits, const Board& board) {
    QStringList names;
    for (const Digit digit : digits)
        names << BoardText::name(digit, board);
    if (names.isEmpty())
        return {topic, "none", QCoreApplication::translate("Facts", "none"), cell, {}, digits};
    return {topic, names.join(u' '), BoardText::list(names), cell, {}, digits};
}

Fact maskFact(Topic topic, Cell cell, std::optional<Unit> unit, DigitSet digits,
              const Board& board) {
    const QString bits = QString("%1").arg(digits.mask(), board.size(), 2, QChar(u'0'));
    return {topic, bits, bits, cell, unit, digits};
}

std::optional<Fact> aboutCell(const QString& name, Cell cell, const Search& search) {
    const Board board = search.board();
    if (name == u"cell")
        return cellFact(Topic::NamedCell, cell);
    if (const std::optional<Digit> digit = search.grid()[cell])
        return name == u"digit" ? std::optional(wordFact(BoardText::name(*digit, board)))
                                : std::nullopt;
    const DigitSet candidates = search.candidates(cell);
    if (name == u"candidates")
        return digitsFact(Topic::Candidates, cell, candidates, board);
    if (name == u"count")
        return numberFact(static_cast<std::uint64_t>(candidates.size()));
    if (name == u"mask")
        return maskFact(Topic::Mask, cell, {}, candidates, board);
    if (name == u"number")
        return numberFact(candidates.mask());
    if (name == u"lowbit" && !candidates.empty())
        return maskFact(Topic::Lowbit, cell, {}, {candidates.lowest()}, board);
    return std::nullopt;
}

std::optional<Fact> aboutUnit(const QStringList& words, const Search& search) {
    const qsizetype kind = QStringList{"row", "column", "box"}.indexOf(words[1]);
    const int position = words[2].toInt() - 1;
    if (words[0] != u"mask" || kind < 0 || position < 0 || position >= search.board().size())
        return std::nullopt;
    const Unit unit(static_cast<Unit::Kind>(kind), position);
    return maskFact(Topic::Mask, {}, unit, search.freeIn(unit), search.board());
}

std::optional<Fact> aboutWholeSearch(const QString& name, Search search) {
    constexpr StepCount mostSteps = 20'000'000;
    if (!QStringList{"placements", "undos", "solutions"}.contains(name))
        return std::nullopt;
    search.runTo(mostSteps);
    for (const auto& [known, number] : {std::pair("placements", search.placements()),
                                        {"undos", search.undos()},
                                        {"solutions", search.solutions()}})
        if (name == known && search.finished())
            return numberFact(number);
    return std::nullopt;
}

std::optional<Fact> aboutMatrix(const QString& name, Moment moment) {
    const auto openRowsIn = [](const CoverMatrix& matrix) {
        return static_cast<std::uint64_t>(std::ranges::count(
            matrix.rows, CoverMatrix::Row::State::Open, &CoverMatrix::Row::state));
    };
    const CoverMatrix matrix = CoverMatrix::of(moment);
    if (name == u"rows")
        return numberFact(openRowsIn(matrix));
    if (name == u"columns")
        return numberFact(static_cast<std::uint64_t>(
            std::ranges::count(matrix.columns, false, &CoverMatrix::Column::isCovered)));
    if (name != u"other-rows-removed" || moment.search().pending().isExhausted())
        return std::nullopt;
    moment.step();
    return numberFact(openRowsIn(matrix) - openRowsIn(CoverMatrix::of(moment)) - 1);
}

std::optional<Fact> aboutPosition(const QString& name, const LessonPage& page,
                                  const Moment& moment) {
    const Search& search = moment.search();
    const Node& node = search.pending();
    if (name == u"next-cell" && !search.finished() && !search.atSolution() && !node.unit())
        return cellFact(Topic::NextCell, node.cell());
    if (name == u"next-step")
        return wordFact(search.finished()    ? "stop"
                        : node.isExhausted() ? "undo"
                                             : "place",
                        Topic::NextStep);
    if (name == u"calls")
        return numberFact(search.depth() + 1);
    if (name == u"blanks")
        return numberFact(static_cast<std::uint64_t>(search.grid().blanks().size()));
    if (const auto all = Propagation::of(search).revisions;
        name == u"revised" && page.revisions < all.size())
        return digitsFact(Topic::Revision, all[page.revisions].arc.cell, all[page.revisions].after,
                          search.board());
    if (name == u"outcome" && page.switchedOff) {
        constexpr std::array ends{"solved", "no-solution", "wrong-answer", "endless"};
        return wordFact(ends.at(
            static_cast<std::size_t>(BrokenSearch::run(page.puzzle, *page.switchedOff).end)));
    }
    return aboutMatrix(name, moment);
}

} // namespace

std::optional<Cell> cellNamed(const QString& name, const Board& board) {
    for (const Cell cell : board.cells())
        if (BoardText::name(cell) == name)
            return cell;
    return std::nullopt;
}

std::optional<Fact> factOf(const QString& request, const LessonPage& page) {
    const QStringList words = request.simplified().split(u' ');
    const QString& name = words.front();
    if (words.size() > 3)
        return std::nullopt;
    if (words.size() == 3)
        return aboutUnit(words, page.start().search());
    if (const std::optional<Cell> cell = cellNamed(words.value(1), page.puzzle.board()))
        return aboutCell(name, *cell, page.start().search());
    if (words.size() == 2) {
        const std::optional<Strategy> strategy = strategyNamed(words[1].toStdString());
        return strategy ? aboutWholeSearch(name, Search(page.puzzle, *strategy, page.goal))
                        : std::nullopt;
    }
    const std::optional<Fact> fact = aboutPosition(name, page, page.start());
    return fact ? fact : aboutWholeSearch(name, Search(page.puzzle, page.strategy, page.goal));
}

} // namespace lowbit
