#include "core/formats/grid_margins.h"

#include <algorithm>

namespace lowbit {
namespace {

char numeralOf(const Token& token) {
    if (token.kind == Token::Kind::Digits && !token.digits.hasSeveral())
        return classic::characterOf(token.digits.lowest());
    return token.blank == u'0' ? '0' : '?';
}

/// Whether the numerals are row or column labels. People count from 1, and programs count from 0.
bool areLabels(std::string_view numerals) {
    return numerals == "123456789" || numerals == "012345678";
}

} // namespace

bool isPadding(const Row& row) {
    return std::ranges::all_of(row.tokens, &Token::isEmptyField);
}

bool isPattern(std::span<const Row> rows) {
    QString blanks;
    for (const Row& row : rows) {
        if (!row.isAllBlank())
            return false;
        for (const Token& token : row.tokens)
            if (!token.isEmptyField() && !blanks.contains(token.blank))
                blanks += token.blank;
    }
    return blanks.size() > 1;
}

void dropBorders(Rows& rows) {
    QString blanks;
    for (const Row& row : rows)
        if (!row.isAllBlank())
            for (const Token& token : row.tokens)
                if (token.kind == Token::Kind::Blank && !blanks.contains(token.blank))
                    blanks += token.blank;
    const bool allSpaced =
        std::ranges::all_of(rows, [](const Row& row) { return row.isAllBlank() || row.isSpaced; });
    const bool allBarred =
        std::ranges::all_of(rows, [](const Row& row) { return row.isAllBlank() || row.isBarred; });
    const bool isEmptyGrid = rows.size() == 9 && std::ranges::all_of(rows, &Row::isAllBlank);
    std::erase_if(rows, [&](const Row& row) {
        const QChar blank = row.tokens.front().blank;
        const bool drawsLines = QStringView(u"-_*").contains(blank) ||
                                (blank == u'.' && !blanks.isEmpty() && rows.size() % 9 != 0);
        const bool spelledAlike =
            blanks.contains(blank) &&
            (blank != u'-' || ((row.isSpaced || !allSpaced) && (row.isBarred || !allBarred)));
        return row.isAllBlank() && drawsLines && !spelledAlike && !isEmptyGrid &&
               !isPattern({&row, 1});
    });
}

bool countsColumns(const Row& row) {
    std::string numerals;
    for (const Token& token : row.tokens)
        if (numeralOf(token) != '?')
            numerals += numeralOf(token);
    return areLabels(numerals);
}

bool surelyHasHeader(const Rows& rows) {
    if (!countsColumns(rows.front()))
        return false;
    for (std::size_t below = 1; below < rows.size(); ++below) {
        const Tokens& tokens = rows[below].tokens;
        for (qsizetype column = 0; column < 9 && tokens.size() >= 9; ++column) {
            const DigitSet digits = tokens[tokens.size() - 9 + column].digits;
            const qsizetype own = digits.size() == 1 ? digits.lowest().value() - 1 : -9;
            if (own == column || (below < 3 && own / 3 == column / 3))
                return true;
        }
    }
    return false;
}

void dropPadding(Rows& rows) {
    const auto filled =
        rows.size() - static_cast<std::size_t>(std::ranges::count_if(rows, isPadding));
    const bool doubleSpaced = rows.size() == 18 && filled == 9;
    if (filled == 0 ? rows.size() != 9
                    : filled % 9 == 0 && (rows.size() % 9 != 0 || doubleSpaced)) {
        std::erase_if(rows, isPadding);
        return;
    }
    if (filled == 0)
        return;

    Rows trimmed(std::ranges::find_if_not(rows, isPadding),
                 std::find_if_not(rows.rbegin(), rows.rend(), isPadding).base());
    Rows unspaced;
    for (std::size_t index = 0; index < rows.size(); ++index)
        if (index % 10 != 9 || !isPadding(rows[index]))
            unspaced.push_back(rows[index]);
    const bool spacedByOne = rows.size() - unspaced.size() == rows.size() / 10;
    if (trimmed.size() == 9)
        rows = std::move(trimmed);
    else if (spacedByOne && unspaced.size() % 9 == 0 && !isPadding(rows.front()))
        rows = std::move(unspaced);
}

bool dropMargins(std::span<Row> rows) {
    const qsizetype width = std::ranges::max(rows, {}, [](const Row& row) {
                                return isPadding(row) ? 0 : row.tokens.size();
                            }).tokens.size();
    for (Row& row : rows)
        if (isPadding(row))
            row.tokens.resize(width);
    if (width <= 9 ||
        !std::ranges::all_of(rows, [&](Row& row) { return row.tokens.size() == width; }))
        return true;

    const auto isEmpty = [&](qsizetype column) {
        return std::ranges::all_of(rows,
                                   [&](Row& row) { return row.tokens[column].isEmptyField(); });
    };
    const auto isLabels = [&](qsizetype column) {
        std::string numerals;
        for (const Row& row : rows)
            if (row.tokens[column].kind != Token::Kind::Label)
                numerals += numeralOf(row.tokens[column]);
        return numerals.empty() || areLabels(numerals);
    };
    qsizetype first = 0;
    qsizetype end = width;
    qsizetype left = 0;
    while (left < width - 1 && isEmpty(left))
        ++left;
    // Drop empty columns on the right until nine columns are left. If the rows start with labels,
    // keep nine columns after the labels, even if the last of them is empty.
    while (end - first > (isLabels(left) ? left + 10 : 9) && isEmpty(end - 1))
        --end;
    if (end < width && end - first == 9 && isEmpty(first) && isEmpty(end - 1))
        return false;
    while (end - first > 9 && isEmpty(first))
        ++first;
    if (end - first > 9 && isLabels(first))
        ++first;
    if (end - first > 9 && isLabels(end - 1))
        --end;
    for (Row& row : rows)
        row.tokens = Tokens(row.tokens.begin() + first, row.tokens.begin() + end);
    return true;
}

} // namespace lowbit
