#include "core/program/board_driver.h"

namespace lowbit {
namespace {

/// The statement in which a board is written, such as `static int grid[9][9] = {...};`.
struct BoardStatement {
    qsizetype start = 0;
    qsizetype end = 0;
    QString left{};     ///< The code before the equals sign.
    QString variable{}; ///< The name that is declared.
    qsizetype dimensions = 0;
    bool isGlobal = false;

    BoardStatement(const CodeText& code, const WrittenBoard& board) {
        static const QRegularExpression boundary(R"([;{}]|#.*\K\n)");
        static const QRegularExpression declarator(R"((\w+)\s*((?:\[[^]]*\]\s*)*)$)");
        const QString& text = code.code();
        const qsizetype first = board.literals.front().start;
        const qsizetype equals = std::max<qsizetype>(text.lastIndexOf(u'=', first), 0);
        start = text.left(equals).lastIndexOf(boundary) + 1;
        end = text.indexOf(u';', first) + 1;
        left = text.mid(start, equals - start);
        const QRegularExpressionMatch declared = declarator.match(left);
        variable = declared.captured(1);
        // A typedef hides the dimensions, but the braces before the first cell still show them.
        const QString opening = text.mid(equals, first - equals);
        const qsizetype braces = opening.count(u'{') - opening.count(u'}');
        dimensions =
            board.kind == WrittenBoard::Kind::Strings && !declared.capturedView(2).isEmpty()
                ? declared.captured(2).count(u'[') - (isCharacterArray() ? 1 : 0)
                : std::max(declared.captured(2).count(u'['), braces);
        isGlobal = code.blocksAround(equals).empty();
    }

    bool has(const char* pattern) const { return left.contains(QRegularExpression(pattern)); }
    bool isCharacterArray() const { return has(R"(\bchar\s+\w+\s*\[)"); }
};

/// Returns the expression that replaces a literal. For a string, `original` is an expression for
/// the learner's own string, whose layout is kept.
QString expressionFor(const WrittenBoard& board, const WrittenBoard::Literal& literal,
                      const QString& original) {
    const QString cell = QString::number(literal.firstCell);
    if (board.kind == WrittenBoard::Kind::Strings)
        return "lowbit_text(" + original + ", " + cell + ", '" + board.blank + "')";
    return (board.kind == WrittenBoard::Kind::Numbers ? "lowbit_number(" : "lowbit_character(") +
           cell + ", " + board.blank + ')';
}

/// Returns C statements that give a declared variable its cells. `number` counts the boards that
/// the same variable holds before this one.
QString assignments(const WrittenBoard& board, const BoardStatement& statement, qsizetype number) {
    constexpr qsizetype side = 9;
    const bool isStrings = board.kind == WrittenBoard::Kind::Strings;
    QString code;
    qsizetype index = number * std::ssize(board.literals);
    for (const WrittenBoard::Literal& literal : board.literals) {
        QString subscripts;
        qsizetype rest = index++;
        for (qsizetype left = statement.dimensions; left > 0; --left, rest /= side)
            subscripts.prepend(QString("[%1]").arg(left > 1 ? rest % side : rest));
        const QString target = statement.variable + subscripts;
        if (isStrings && statement.isCharacterArray())
            code += QString(" lowbit_fill(%1, sizeof %1, %2, '%3');")
                        .arg(target, QString::number(literal.firstCell), board.blank);
        else
            code += ' ' + target + " = " + expressionFor(board, literal, target) + ';';
    }
    return code;
}

/// In Java, the driver's functions are in a class, and an int does not fit into a smaller type.
QString javaPrefix(const BoardStatement& statement) {
    return statement.has(R"(\b(byte|short)\b)") ? "(byte) lowbit_board." : "lowbit_board.";
}

/// Returns whether the language allows no function call where the board is written.
bool needsConstants(const WrittenBoard& board, const BoardStatement& statement,
                    SourceLanguage language) {
    const bool isStatic = statement.isGlobal || statement.has(R"(\bstatic\b)");
    const bool copiesString =
        board.kind == WrittenBoard::Kind::Strings && statement.isCharacterArray();
    return (language == SourceLanguage::C && (isStatic || copiesString)) ||
           (language == SourceLanguage::Cpp && copiesString);
}

} // namespace

SourceDraft withBoardDriver(SourceDraft draft, std::span<const WrittenBoard> boards) {
    const CodeText code = draft.code();
    std::vector<SourceDraft::Edit> edits;
    QList<qsizetype> changedStatements;
    for (const WrittenBoard& board : boards) {
        const BoardStatement statement(code, board);
        const qsizetype number = changedStatements.count(statement.start);
        changedStatements << statement.start;
        const bool assignsLater = needsConstants(board, statement, draft.language());
        if (number == 0)
            for (const QRegularExpressionMatch& word : matchesIn(
                     statement.left, assignsLater ? R"(\bconst(expr)?\b)" : R"(\bconstexpr\b)"))
                edits.push_back({statement.start + word.capturedStart(),
                                 statement.start + word.capturedEnd(),
                                 assignsLater ? "" : "const"});
        if (assignsLater) {
            const QString fill = assignments(board, statement, number);
            const QString name = "lowbit_fill_" + QString::number(changedStatements.size());
            edits.push_back({statement.end, statement.end,
                             statement.isGlobal ? " __attribute__((constructor)) static void " +
                                                      name + "(void) {" + fill + " }"
                             : statement.has(R"(\bstatic\b)")
                                 ? " static int " + name + "; if (!" + name + "++) {" + fill + " }"
                                 : fill});
            continue;
        }
        const QString prefix =
            draft.language() == SourceLanguage::Java ? javaPrefix(statement) : "";
        for (const WrittenBoard::Literal& literal : board.literals) {
            const QString original = draft.body.mid(literal.start, literal.end - literal.start);
            edits.push_back(
                {literal.start, literal.end, prefix + expressionFor(board, literal, original)});
        }
    }
    draft.apply(std::move(edits));
    // An assertion may be about the learner's own board. It is still evaluated, but cannot fail.
    if (draft.language() == SourceLanguage::Python)
        draft.replace(R"(\bassert\b)", "_ =");
    else if (draft.language() == SourceLanguage::C || draft.language() == SourceLanguage::Cpp)
        draft.replace(R"(\bassert(?=\s*\())", "(void)");
    draft.addDriver("board", {{"@PUZZLE@", boardFile}});
    return draft;
}

} // namespace lowbit
