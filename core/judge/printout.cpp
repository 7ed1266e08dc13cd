#include "core/judge/printout.h"

#include "core/formats/reader.h"

#include <QBuffer>
#include <QRegularExpression>

namespace lowbit {
namespace {

constexpr qsizetype mostForReader = 1 << 20;

bool isCell(char character) {
    return (character >= '0' && character <= '9') || character == '.' || character == '_';
}

/// A prompt or a debugging line: it has words, and too few cells for a row.
bool isRemark(QByteArrayView line) {
    const auto isLetter = [](char one) { return (one | 0x20) >= 'a' && (one | 0x20) <= 'z'; };
    return std::ranges::count_if(line, isCell) < 9 && std::ranges::any_of(line, isLetter);
}

bool completes(const Grid& grid, const Grid& puzzle) {
    return grid.blanks().empty() && grid.extends(puzzle) && grid.clashes().empty();
}

} // namespace

Printout::Printout(const QByteArray& output) {
    for (qsizetype start = 0; start < output.size();) {
        const qsizetype end = output.indexOf('\n', start);
        const auto line =
            QByteArrayView(output).sliced(start, (end < 0 ? output.size() : end + 1) - start);
        if (!isRemark(line))
            text_ += line;
        start += line.size();
    }
    for (const char character : std::as_const(text_))
        if (isCell(character))
            printed_.values.push_back(character == '.' || character == '_'
                                          ? 0
                                          : static_cast<std::uint8_t>(character - '0'));

    static const QRegularExpression givesUp(
        R"(no solution|unsolvable|not solvable|impossible|can.?(no)?t (be )?solve)",
        QRegularExpression::CaseInsensitiveOption);
    saysNoSolution_ = QString::fromUtf8(output.right(1000)).contains(givesUp);
}

const Printout::Cells& Printout::read() const {
    if (read_)
        return *read_;
    Cells& cells = read_.emplace(Cells{.stride = cellCount});
    QBuffer buffer;
    buffer.setData(text_.right(mostForReader));
    buffer.open(QIODevice::ReadOnly);
    // At any other pace, a solution under its puzzle would be taken as part of it.
    Reader reader(buffer, Reader::Pace::Typed);
    while (const std::optional<Record> record = reader.next())
        if (!record->error)
            std::ranges::copy(record->puzzle.position.digits().bytes(),
                              std::back_inserter(cells.values));
    return cells;
}

Grid Printout::Cells::gridAt(std::size_t start) const {
    Grid::Bytes bytes;
    std::ranges::copy(std::span(values).subspan(start, cellCount), bytes.begin());
    return Grid(bytes);
}

std::optional<std::size_t> Printout::Cells::find(const Grid& puzzle, std::size_t from,
                                                 int slack) const {
    const CellSet clues = puzzle.filled();
    for (std::size_t start = from; start + cellCount <= values.size(); start += stride) {
        int left = slack;
        for (const Cell clue : clues)
            if (values[start + clue.index()] != puzzle.bytes()[clue.index()] && --left < 0)
                break;
        if (left >= 0)
            return start;
    }
    return std::nullopt;
}

std::pair<std::size_t, std::size_t> Printout::Cells::solved(std::span<const Grid> puzzles) const {
    std::size_t count = 0;
    std::size_t end = 0;
    for (const Grid& puzzle : puzzles) {
        std::optional<std::size_t> start = find(puzzle, end, 0);
        while (start && !completes(gridAt(*start), puzzle))
            start = find(puzzle, *start + stride, 0);
        if (!start)
            break;
        end = *start + cellCount;
        ++count;
    }
    return {count, end};
}

std::size_t Printout::solvedOf(std::span<const Grid> puzzles) const {
    const std::size_t count = printed_.solved(puzzles).first;
    return count == puzzles.size() ? count : std::max(count, read().solved(puzzles).first);
}

std::optional<Grid> Printout::answerTo(const Grid& puzzle, std::span<const Grid> before) const {
    constexpr int fewestToLineUp = 12;
    const int clues = puzzle.filled().size();
    std::optional<Grid> answer;
    const auto search = [&](const Cells& cells, int slack) {
        for (auto start = cells.find(puzzle, cells.solved(before).second, slack); start;
             start = cells.find(puzzle, *start + cellCount, slack))
            if (const Grid grid = cells.gridAt(*start); !answer || grid != puzzle)
                answer = grid;
    };
    if (clues >= fewestToLineUp)
        search(printed_, clues / 4);
    if (!answer)
        search(read(), clues / 4);
    if (!answer)
        search(read(), clues);
    return answer;
}

} // namespace lowbit
