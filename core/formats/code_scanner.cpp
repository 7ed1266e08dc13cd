#include "core/formats/code_scanner.h"

#include <QRegularExpression>

#include <algorithm>

namespace lowbit {
namespace {

/// A shorter list is an array's size or an index.
constexpr qsizetype fewestCellsInAList = 4;
constexpr qsizetype mostCellsInAList = qsizetype{81} * 1000;

bool opens(QChar character) {
    return QStringView(u"[{(").contains(character);
}

bool closes(QChar character) {
    return QStringView(u"]})").contains(character);
}

/// Elements between commas or spaces. A quoted string of nine cells counts as its cells.
Tokens elementsIn(QStringView text) {
    if (!text.contains(u',') && !text.contains(u'"') && !text.contains(u'\'')) {
        Tokens words;
        const QString spaced = text.toString().replace(u';', u' ').simplified();
        for (const QStringView word : QStringView(spaced).tokenize(u' ', Qt::SkipEmptyParts))
            words.append(tokenOf(word));
        return words.size() == 1 && spaced.size() == 9 ? looseTokens(spaced) : words;
    }
    Tokens tokens;
    for (QStringView element : text.tokenize(u',')) {
        element = element.trimmed();
        const bool isString = element.startsWith(u'"') || element.startsWith(u'\'');
        if (const Tokens cells = isString ? looseTokens(element) : Tokens();
            cells.size() > 3 && mostlyCells(cells))
            tokens.append(cells);
        else if (!element.isEmpty())
            tokens.append(tokenOf(element));
    }
    return tokens;
}

} // namespace

bool CodeScanner::scan(QStringView line, LineNumber number) {
    // A comment cannot start inside a string.
    static const QRegularExpression comment(R"(("[^"]*"|'[^']*')(*SKIP)(*F)|/\*.*?\*/|(//|\s#).*)");
    if (!inList_ && std::ranges::none_of(line, opens) && std::ranges::none_of(line, closes))
        return false;
    const QString code = line.toString().remove(comment);
    if (std::ranges::none_of(code, opens) && std::ranges::none_of(code, closes)) {
        // Without commas this is a plain row after a stray bracket, or within a long string.
        const bool continues = code.contains(u',') || looseTokens(code).size() == 1 || cells_ > 0;
        if (continues && take(code, number))
            return true;
        finish();
        return false;
    }

    bool found = false;
    qsizetype start = 0;
    for (qsizetype at = 0; at <= code.size() && !tooDeep(); ++at) {
        if (at < code.size() && !opens(code[at]) && !closes(code[at]))
            continue;
        if (inList_)
            take(QStringView(code).sliced(start, at - start), number);
        found |= cells_ >= fewestCellsInAList;
        if (at < code.size()) {
            endList();
            inList_ = opens(code[at]);
            depth_ = std::max(0, depth_ + (inList_ ? 1 : -1));
            // Two closing brackets in a row end a grid.
            if (!inList_ && start > 0 && closes(code[start - 1]))
                grids_->endParagraph();
        }
        start = at + 1;
    }
    return found;
}

bool CodeScanner::take(QStringView text, LineNumber number) {
    Tokens tokens = elementsIn(text);
    if (!std::ranges::all_of(tokens, &Token::isCell) && !mostlyCells(tokens)) {
        endList();
        return false;
    }
    cells_ += tokens.size();
    if (!tokens.isEmpty())
        list_.push_back({std::move(tokens), number, Layout::Array});
    if (cells_ >= mostCellsInAList && cells_ % 81 == 0) {
        endList();
        inList_ = true;
    } else if (cells_ > 2 * mostCellsInAList) {
        endList();
    }
    return true;
}

void CodeScanner::endList() {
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
