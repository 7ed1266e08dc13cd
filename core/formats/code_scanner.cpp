#include "core/formats/code_scanner.h"

#include "core/formats/one_line.h"

#include <QRegularExpression>

#include <algorithm>

namespace lowbit {
namespace {

/// A list with fewer cells than this is taken for an array's size or index, as in "[9][9]".
constexpr qsizetype fewestCellsInAList = 4;
constexpr qsizetype mostCellsInAList = qsizetype{81} * 1000;

bool closes(QChar character) {
    return QStringView(u"]})").contains(character);
}

/// Returns the cells of one list element. A quoted string may hold several.
Tokens cellsIn(QStringView element) {
    const bool isString = element.startsWith(u'"') || element.startsWith(u'\'');
    if (isString && !puzzleString(element).isEmpty())
        return {}; // A whole puzzle in a string is read by oneLinePuzzles().
    if (const auto row = isString && element.count(u',') >= 8 ? rowIn(element.mid(1).chopped(1), 0)
                                                              : std::nullopt)
        return placedIn(element, element.mid(1), row->tokens);
    const Tokens cells = isString ? looseTokens(element) : Tokens();
    return cells.size() > 3 && mostlyCells(cells) ? cells : Tokens{tokenIn(element, element)};
}

/// Splits the text inside a list at commas or spaces, and returns the cells. An empty element, as
/// in "1,,2", is a blank, but a comma at the end adds no cell.
Tokens elementsIn(QStringView text, bool afterElement) {
    Tokens tokens;
    if (!text.contains(u',') && !text.contains(u'"') && !text.contains(u'\'')) {
        const auto words = wordsIn(text, [](QChar one) { return one.isSpace() || one == u';'; });
        if (words.size() == 1 && words[0].size() == 9)
            return placedIn(text, words[0], looseTokens(words[0]));
        for (const QStringView word : words)
            tokens.append(tokenIn(text, word));
        return tokens;
    }
    const QList<QStringView> pieces = splitOutsideQuotes(text, u',', u"\"'");
    for (qsizetype index = 0; index < pieces.size(); ++index) {
        const QStringView element = pieces[index].trimmed();
        if (!element.isEmpty())
            tokens.append(placedIn(text, element, cellsIn(element)));
        else if (index + 1 < pieces.size() && (index > 0 || !afterElement))
            tokens.append(tokenIn(text, pieces[index]));
    }
    return tokens;
}

/// Splits the text of a list into rows. The language MATLAB ends a row with ";", and the language
/// MiniZinc ends a row with "|".
QList<QStringView> rowsIn(QStringView text) {
    const QChar end = text.contains(u'|') ? u'|' : u';';
    if (!text.contains(end) || text.contains(u'"') || text.contains(u'\''))
        return {text};
    const QList<QStringView> rows = text.split(end);
    const auto isRow = [](QStringView row) {
        return elementsIn(row, false).size() >= fewestCellsInAList;
    };
    return text.trimmed() == u"|" || std::ranges::any_of(rows, isRow) ? rows : QList{text};
}

} // namespace

bool holdsLists(QStringView line) {
    static const QRegularExpression start(R"([\[{(]\s*["']?[^\s,"'\[{(]{0,4}["']?\s*,)");
    return line.size() > 160 && line.count(u',') >= 80 && line.toString().contains(start);
}

bool CodeScanner::scan(QStringView line, LineNumber number) {
    // This pattern matches comments. It skips quoted strings, because a comment cannot start inside
    // a string.
    static const QRegularExpression comment(
        R"(("[^"]*"|'[^']*')(*SKIP)(*F)|/\*.*?\*/|(//|\s#|\s%).*|(?<=[;,\d\[])\s*\.\.\.\s*$(?<!\.\.\.\.))");
    if (!inList_ && std::ranges::none_of(line, opensList) && std::ranges::none_of(line, closes))
        return false;
    const QString code = line.toString().remove(comment);
    if (std::ranges::none_of(code, opensList) && std::ranges::none_of(code, closes)) {
        // This line has no brackets. If it has no commas either, it may not be program code at all.
        // It may be an ordinary row of a grid that follows an unmatched bracket, or a row inside a
        // long string.
        const bool continues = code.contains(u',') || code.contains(u';') ||
                               (hasFoundCells_ && inList_) || looseTokens(code).size() == 1 ||
                               cells_ > 0;
        if (continues && take(code, code, number))
            return true;
        finish();
        return false;
    }

    bool found = false;
    qsizetype start = 0;
    for (qsizetype at = 0; at <= code.size() && !tooDeep(); ++at) {
        if (at < code.size() && !opensList(code[at]) && !closes(code[at]))
            continue;
        taken_ = 0;
        if (inList_)
            take(code, QStringView(code).sliced(start, at - start), number);
        found |= cells_ >= fewestCellsInAList || (inList_ && taken_ >= fewestCellsInAList);
        if (at < code.size()) {
            endList();
            inList_ = opensList(code[at]);
            afterElement_ = false;
            depth_ = std::max(0, depth_ + (inList_ ? 1 : -1));
            // Two closing brackets, as in "]]", end a grid.
            if (!inList_ && start > 0 && closes(code[start - 1]))
                grids_->endParagraph();
        }
        start = at + 1;
    }
    return found;
}

bool CodeScanner::take(QStringView line, QStringView text, LineNumber number) {
    const QList<QStringView> rows = rowsIn(text);
    for (qsizetype index = 0; index < rows.size(); ++index) {
        if (index > 0) {
            endList();
            inList_ = true;
            afterElement_ = false;
        }
        Tokens tokens = elementsIn(rows[index], afterElement_);
        if (!std::ranges::all_of(tokens, &Token::isCell) && !mostlyCells(tokens)) {
            endList();
            return false;
        }
        if (const QStringView row = rows[index].trimmed(); !row.isEmpty())
            afterElement_ = !row.endsWith(u',');
        taken_ += tokens.size();
        add(placedIn(line, rows[index], std::move(tokens)), number);
    }
    return true;
}

void CodeScanner::add(Tokens tokens, LineNumber number) {
    cells_ += tokens.size();
    if (!tokens.isEmpty())
        list_.push_back({std::move(tokens), number, Layout::Array});
    if (cells_ >= mostCellsInAList && cells_ % 81 == 0) {
        endList();
        inList_ = true;
    } else if (cells_ > 2 * mostCellsInAList) {
        endList();
    }
}

void CodeScanner::endList() {
    // An empty element, as in "1,,2", usually means a blank. But if the other elements already make
    // a whole row or grid, the empty elements come from extra commas and are dropped.
    qsizetype spelled = 0;
    for (const Row& part : list_)
        spelled += std::ranges::count_if(part.tokens, std::not_fn(&Token::isEmptyField));
    if ((spelled == 9 && cells_ < 18) || (spelled > 0 && spelled % 81 == 0)) {
        for (Row& part : list_)
            part.tokens.removeIf(std::mem_fn(&Token::isEmptyField));
        cells_ = spelled;
    }

    const qsizetype width = cells_ % 81 == 0 ? 9 : cells_;
    Row row{.layout = Layout::Array};
    for (const Row& part : list_) {
        for (const Token& token : part.tokens) {
            row.line = part.line;
            row.tokens.append(token);
            if (row.tokens.size() == width && width >= fewestCellsInAList) {
                hasFoundCells_ = true;
                grids_->add(row);
                row.tokens.clear();
            }
        }
    }
    list_.clear();
    cells_ = 0;
    inList_ = false;
}

void CodeScanner::finish() {
    endList();
    depth_ = 0;
}

} // namespace lowbit
