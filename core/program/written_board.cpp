#include "core/program/written_board.h"

namespace lowbit {
namespace {

constexpr qsizetype rowLength = 9;
constexpr qsizetype gridLength = rowLength * rowLength;

/// One item of a list in the source that could be a cell.
struct ListItem {
    qsizetype start = 0;
    qsizetype end = 0;
    QString text{};
    int digit = 0; ///< It is 0 for a blank.
};

/// Returns whether the token may stand between the items of nested lists.
bool separatesItems(const CodeToken& token) {
    static const QRegularExpression separator(
        R"(^([][{}(),<>:.\\]|new|int|char|byte|short|std|vector|array|list|Arrays?|asList|List|of)$)");
    return token.text.contains(separator);
}

/// Returns the item that starts at the first token, and its number of tokens.
std::optional<std::pair<ListItem, std::size_t>> itemAt(std::span<const CodeToken> tokens) {
    static const QRegularExpression cell(R"(^(\d|['"][^\\]?['"]|[A-Za-z_]\w*)$)");
    const std::size_t length =
        tokens.size() > 1 && tokens[0].text == "-" && tokens[1].text == "1" ? 2 : 1;
    const CodeToken& first = tokens.front();
    if ((length == 1 && !first.text.contains(cell)) || tokens.size() == length ||
        !QString(",]})").contains(tokens[length].text))
        return std::nullopt;
    const QString value = first.kind == CodeToken::Kind::Quoted ? first.unquoted() : first.text;
    return std::pair(ListItem{first.start, tokens[length - 1].end(),
                              length == 2 ? "-1" : first.text, value.toInt()},
                     length);
}

void addBoardsOfList(std::span<const ListItem> items, std::vector<WrittenBoard>& boards) {
    // In a call such as solve({{5, 3, ...}}, 0, 0), a few more items follow the board.
    constexpr std::size_t mostExtraItems = 3;
    if (items.size() % classic::cellCount > mostExtraItems)
        return;
    for (; items.size() >= classic::cellCount; items = items.subspan(classic::cellCount)) {
        WrittenBoard board;
        QStringList blanks;
        bool isQuoted = true;
        for (const Cell cell : classic::allCells) {
            const ListItem& item = items[cell.index()];
            board.literals.push_back({item.start, item.end, static_cast<int>(cell.index())});
            if (item.digit == 0) {
                blanks << item.text;
                continue;
            }
            board.puzzle.set(cell, Digit(item.digit));
            isQuoted &= item.text.size() > 1;
        }
        blanks.removeDuplicates();
        if (blanks.size() != 1)
            continue;
        board.blank = blanks.first();
        if (board.puzzle.filled().empty())
            isQuoted = board.blank.startsWith(u'"') || board.blank.startsWith(u'\'');
        board.kind = isQuoted ? WrittenBoard::Kind::Characters : WrittenBoard::Kind::Numbers;
        boards.push_back(board);
    }
}

/// Returns the lists in the source. Lists inside a list count as one list.
std::vector<std::vector<ListItem>> listsIn(std::span<const CodeToken> tokens) {
    std::vector<std::vector<ListItem>> lists(1);
    for (std::size_t length = 1; !tokens.empty(); tokens = tokens.subspan(length)) {
        length = 1;
        if (separatesItems(tokens.front()))
            continue;
        if (const auto item = itemAt(tokens)) {
            lists.back().push_back(item->first);
            length = item->second;
        } else if (!lists.back().empty()) {
            lists.emplace_back();
        }
    }
    return lists;
}

/// A board is one list, or nine lists in nine statements such as `grid.append([5, 3, ...])`.
void addBoardsOfLists(std::span<const CodeToken> tokens, std::vector<WrittenBoard>& boards) {
    constexpr qsizetype mostCharactersBetweenRows = 100;
    std::vector<ListItem> rows;
    for (const std::vector<ListItem>& list : listsIn(tokens)) {
        addBoardsOfList(list, boards);
        if (std::ssize(list) != rowLength)
            continue;
        if (!rows.empty() && list.front().start - rows.back().end > mostCharactersBetweenRows)
            rows.clear();
        rows.insert(rows.end(), list.begin(), list.end());
        if (rows.size() == classic::cellCount)
            addBoardsOfList(std::exchange(rows, {}), boards);
    }
}

/// Returns the cells in a string, or nothing if the string also holds words.
QString cellsOfString(const CodeToken& token, QChar blank) {
    static const QRegularExpression escape(R"(\\[a-z])");
    QString cells;
    const QString text = token.unquoted().remove(escape);
    for (const QChar character : text) {
        if (character == blank || (character >= u'1' && character <= u'9'))
            cells += character;
        else if (character.isLetterOrNumber())
            return {};
    }
    return cells;
}

void addBoardsOfStrings(std::span<const CodeToken> tokens, QChar blank,
                        std::vector<WrittenBoard>& boards) {
    constexpr qsizetype mostTokensBetweenRows = 12;
    WrittenBoard board;
    QString cells;
    const CodeToken* previous = tokens.data();
    for (const CodeToken& token : tokens) {
        const QString more =
            token.kind == CodeToken::Kind::Quoted ? cellsOfString(token, blank) : QString();
        if (more.isEmpty() || more.size() % rowLength != 0)
            continue;
        const qsizetype distance = &token - std::exchange(previous, &token);
        if (cells.isEmpty() || distance > mostTokensBetweenRows ||
            cells.size() + more.size() > gridLength) {
            board = {.kind = WrittenBoard::Kind::Strings, .blank = blank};
            cells.clear();
        }
        // The languages join strings that follow each other directly, so these count as one.
        if (distance == 1 && !cells.isEmpty())
            board.literals.back().end = token.end();
        else
            board.literals.push_back({token.start, token.end(), static_cast<int>(cells.size())});
        cells += more;
        if (cells.size() == gridLength && cells.count(blank) < gridLength) {
            board.puzzle = Grid::fromLine(cells.replace(blank, u'0').toStdString()).value();
            boards.push_back(board);
            cells.clear();
        }
    }
}

} // namespace

std::vector<WrittenBoard> WrittenBoard::allIn(const CodeText& code) {
    // A learner's example may have a few clashing clues, by mistake or as a test.
    constexpr int mostClashes = 8;
    std::vector<WrittenBoard> boards;
    addBoardsOfLists(code.tokens(), boards);
    for (const QChar blank : QString("0._x*-?"))
        addBoardsOfStrings(code.tokens(), blank, boards);
    std::erase_if(boards, [](const WrittenBoard& board) {
        return board.puzzle.blanks().empty() || board.puzzle.clashes().size() > mostClashes;
    });
    return boards;
}

} // namespace lowbit
