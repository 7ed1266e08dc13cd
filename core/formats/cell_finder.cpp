#include "core/formats/cell_finder.h"

#include "core/formats/row.h"

#include <algorithm>
#include <span>

namespace lowbit {
namespace {

using CellSpans = std::vector<CellSpan>;

/// A field without its padding and quotes. Of a field of spaces, it is the middle one.
CellSpan contentOf(QStringView line, QStringView field) {
    QStringView content = field.trimmed();
    if (content.isEmpty())
        content = field.size() > 1 ? field.sliced(field.size() / 2, 1) : field.sliced(field.size());
    while (content.size() >= 2 && content.front() == content.back() &&
           QStringView(u"\"'`*").contains(content.front()))
        content = content.sliced(1, content.size() - 2);
    return {content.data() - line.data(), content.size()};
}

template <char16_t delimiter, Qt::SplitBehaviorFlags behaviour = Qt::KeepEmptyParts>
CellSpans splitAtDelimiter(QStringView line) {
    CellSpans spans;
    if (line.count(delimiter) < 8)
        return spans;
    const bool isFramed = delimiter == u'|' && line.trimmed().startsWith(u'|');
    const QStringView inside = isFramed ? line.sliced(line.indexOf(u'|') + 1) : line;
    for (const QStringView field : inside.split(delimiter, behaviour))
        spans.push_back(contentOf(line, field));
    return spans;
}

CellSpans splitIntoWords(QStringView line) {
    CellSpans spans;
    qsizetype start = 0;
    for (qsizetype at = 0; at <= line.size(); ++at) {
        if (at < line.size() && !separatesWords(line[at]) && !QStringView(u"[]").contains(line[at]))
            continue;
        if (at > start)
            spans.push_back({start, at - start});
        start = at + 1;
    }
    return spans;
}

CellSpans splitIntoCharacters(QStringView line) {
    CellSpans spans;
    for (qsizetype at = 0; at < line.size(); ++at)
        if (isClue(line[at]) || isBlank(line[at]))
            spans.push_back({at, 1});
    return spans;
}

/// Three framed boxes of one width, whose blanks are spaces: "| 5 3   |   7   |       |".
CellSpans splitByPosition(QStringView line) {
    CellSpans spans;
    const QList<QStringView> boxes = line.split(u'|');
    if (boxes.size() != 5)
        return spans;
    for (const QStringView box : boxes.sliced(1, 3)) {
        const qsizetype stride = (box.size() + 1) / 3;
        const qsizetype margin = (box.size() - 2 * stride - 1) / 2;
        for (qsizetype place = 0; place < 3 && box.size() >= 3; ++place)
            spans.push_back({box.data() - line.data() + margin + place * stride, 1});
    }
    return spans;
}

constexpr std::array splitters{splitAtDelimiter<u'\t'>, splitAtDelimiter<u';'>,
                               splitAtDelimiter<u','>,  splitAtDelimiter<u'|', Qt::SkipEmptyParts>,
                               splitAtDelimiter<u'|'>,  splitIntoWords,
                               splitIntoCharacters,     splitByPosition};

bool spells(QStringView text, const Part& grid, Cell cell) {
    const Token token = tokenOf(text);
    return token.isCell() && token.digits == grid.cells[cell] &&
           (token.kind == Token::Kind::Entry) == grid.entered.contains(cell);
}

std::vector<CellMatch> matchesIn(QStringView line, const Part& grid, Cell first,
                                 std::size_t count) {
    std::vector<CellMatch> matches;
    for (std::size_t splitter = 0; splitter < splitters.size(); ++splitter) {
        const CellSpans spans = splitters[splitter](line);
        for (std::size_t offset = 0; offset + count <= spans.size(); ++offset) {
            const auto run = std::span(spans).subspan(offset, count);
            std::size_t index = first.index();
            if (std::ranges::all_of(run, [&](CellSpan span) {
                    return spells(line.sliced(span.start, span.size), grid, Cell(index++));
                }))
                matches.push_back({{splitter, offset}, {run.begin(), run.end()}});
            if (matches.size() == cellCount) // A long run of blanks would match at every offset.
                return matches;
        }
    }
    return matches;
}

} // namespace

std::vector<CellMatch> findCells(QStringView line, const Part& grid, Cell first,
                                 std::size_t count) {
    // What looks like a comment can hold the puzzle, as a web address does.
    std::vector<CellMatch> matches = matchesIn(withoutComment(line), grid, first, count);
    return matches.empty() ? matchesIn(line, grid, first, count) : matches;
}

} // namespace lowbit
