#include "core/listing/board_facts.h"

#include <QCoreApplication>
#include <QRegularExpression>

namespace lowbit {
namespace {

/// How a language writes a list and a comment, and the AND of a cell's three masks.
struct ListingSyntax {
    const char* open;
    const char* close;
    const char* comment;
    const char* threeMasks;
};

const ListingSyntax& listingSyntaxOf(Language language) {
    static constexpr auto table = std::to_array<ListingSyntax>({
        {"{", "}", " // ", "row(cell) & col(cell) & box(cell)"},
        {"[", "]", "  # ", "row(cell) & col(cell) & box(cell)"},
        {"[", "]", " // ", "row & column & box"},
    });
    return table.at(static_cast<std::size_t>(language));
}

/// Returns a list with one line for each unit, such as `{0, 1, 4, 5}, // box 1`.
QString tableOfUnits(const Board& board, const ListingSyntax& syntax) {
    constexpr std::array kinds{
        QT_TRANSLATE_NOOP("Listing", "row %1"),      QT_TRANSLATE_NOOP("Listing", "column %1"),
        QT_TRANSLATE_NOOP("Listing", "box %1"),      QT_TRANSLATE_NOOP("Listing", "region %1"),
        QT_TRANSLATE_NOOP("Listing", "diagonal %1"), QT_TRANSLATE_NOOP("Listing", "window %1")};
    const auto width = static_cast<int>(QString::number(board.cellCount() - 1).size());
    QString table = QString(syntax.open) + '\n';
    for (const Unit unit : board.units()) {
        QStringList cells;
        for (const Cell cell : board.cellsOf(unit))
            cells << QString("%1").arg(board.positionOf(cell), board.size() > 9 ? 0 : width);
        const QString name =
            QCoreApplication::translate("Listing", kinds.at(static_cast<std::size_t>(unit.kind())))
                .arg(unit.position() + 1);
        table += QString("    %1%2%3,%4%5\n")
                     .arg(syntax.open, cells.join(", "), syntax.close, syntax.comment, name);
    }
    return table + syntax.close;
}

/// Returns a list such as `{"1", "2", "3", "4"}`, which is broken into lines if it is long.
QString listOfSymbols(const Board& board, const ListingSyntax& syntax) {
    QStringList symbols;
    for (const Digit digit : board.digits())
        symbols << '"' + QString::fromStdString(board.symbolOf(digit)) + '"';
    const QString list = symbols.join(", ");
    return syntax.open + (board.size() > 9 ? "\n    " + list + ",\n" : list) + syntax.close;
}

} // namespace

BoardFacts::BoardFacts(const Board& board, Language language, Goal goal) {
    const ListingSyntax& syntax = listingSyntaxOf(language);
    const int size = board.size();
    const int cells = size * size;
    const auto units = static_cast<int>(board.units().size());
    int mostPeers = 0;
    for (const Cell cell : board.cells())
        mostPeers = std::max(mostPeers, board.peersOf(cell).size());
    const bool isPlain = board.rules() == Rules::Classic;
    const QString rules =
        QString::fromUtf8(rulesKeywords.at(static_cast<std::size_t>(board.rules())));

    facts_ = {
        {"board", QString("%1 by %1").arg(size) + (isPlain ? QString() : ' ' + rules)},
        {"size", QString::number(size)},
        {"cells", QString::number(cells)},
        {"units", QString::number(units)},
        {"constraints", QString::number(cells + units * size)},
        // A search for the least count starts from a number that is higher than every count.
        {"aboveSize", QString::number(size + 1)},
        {"abovePeers", QString::number(mostPeers + 1)},
        {"allDigits", "0b" + QString(size, u'1')},
        {"symbols", listOfSymbols(board, syntax)},
        {"blanks", board.digitOf("0") ? "." : ". or 0"},
        {"unitCells", tableOfUnits(board, syntax)},
        {"candidates", isPlain ? syntax.threeMasks : "candidates(cell)"},
        {"whenFull", goal == Goal::AllSolutions     ? "found()"
                     : language == Language::Python ? "True"
                                                    : "true"},
    };
}

QString BoardFacts::fillIn(const QString& text) const {
    static const QRegularExpression word(R"(\$(\w+))");
    QString filled;
    qsizetype copied = 0;
    for (const QRegularExpressionMatch& match : word.globalMatch(text)) {
        Q_ASSERT(facts_.contains(match.captured(1)));
        filled +=
            text.mid(copied, match.capturedStart() - copied) + facts_.value(match.captured(1));
        copied = match.capturedEnd();
    }
    return filled + text.mid(copied);
}

} // namespace lowbit
