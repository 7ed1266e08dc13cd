#include "ui/source/source_highlighter.h"

#include <QRegularExpression>

namespace lowbit {
namespace {

/// A comment that may cover several lines. Python's long strings are coloured as such comments. If
/// a line ends inside a long comment, the state of the line is the comment's index in this table.
struct LongComment {
    QStringView opening;
    QStringView closing;
};
constexpr std::array longComments{LongComment{u"/*", u"*/"}, LongComment{uR"(""")", uR"(""")"},
                                  LongComment{u"'''", u"'''"}};
constexpr int noLongComment = -1;

/// The groups of the pattern that tokenPattern() returns.
enum TokenGroup : std::uint8_t { Opening = 1, Comment, String, Keyword };

QRegularExpression tokenPattern(const QString& opening, const QString& comment, QString keywords) {
    const QString string = R"("(?:\\.|[^"\\])*+"|'(?:\\.|[^'\\])*+')";
    return QRegularExpression(QString(R"((%1)|(%2.*)|(%3)|(^\s*#\w+|\b(?:%4)\b))")
                                  .arg(opening, comment, string, keywords.replace(u' ', u'|')));
}

const QRegularExpression& tokensOf(SourceLanguage language) {
    static const QRegularExpression python = tokenPattern(
        R"("""|''')", "#",
        "and as assert break class continue def del elif else except False finally for from global "
        "if import in is lambda None nonlocal not or pass raise return True try while with yield");
    static const QRegularExpression likeC = tokenPattern(
        R"(/\*)", "//",
        "auto bool boolean break case catch char class const constexpr continue default delete do "
        "double else enum extends false final float for function if import inline int let long "
        "namespace new null nullptr of package private protected public return short sizeof static "
        "struct switch template this throw throws true try typedef typename undefined unsigned "
        "using var void while");
    return language == SourceLanguage::Python ? python : likeC;
}

} // namespace

void SourceHighlighter::highlightBlock(const QString& line) {
    constexpr qsizetype longestColouredLine = 2000; // Colouring a longer line would be slow.
    setCurrentBlockState(noLongComment);
    qsizetype next = previousBlockState() == noLongComment
                         ? 0
                         : colourLongComment(line, 0, 0, previousBlockState());
    while (line.size() <= longestColouredLine) {
        const QRegularExpressionMatch token = tokensOf(language_).match(line, next);
        if (!token.hasMatch())
            return;
        next = token.capturedEnd();
        if (token.hasCaptured(Opening)) {
            const auto kind =
                std::ranges::find(longComments, token.capturedView(), &LongComment::opening);
            next = colourLongComment(line, token.capturedStart(), next,
                                     static_cast<int>(kind - longComments.begin()));
        } else {
            colour(token.capturedStart(), next,
                   token.hasCaptured(Comment)  ? theme_->muted
                   : token.hasCaptured(String) ? theme_->success
                                               : theme_->accent);
        }
    }
}

/// Colours a long comment from `start` to its end, or to the end of the line. The comment's text
/// begins at `inside`. Returns the position after the coloured part.
qsizetype SourceHighlighter::colourLongComment(const QString& line, qsizetype start,
                                               qsizetype inside, int kind) {
    const QStringView closing = longComments.at(static_cast<std::size_t>(kind)).closing;
    const qsizetype found = line.indexOf(closing, inside);
    const qsizetype end = found < 0 ? line.size() : found + closing.size();
    setCurrentBlockState(found < 0 ? kind : noLongComment);
    colour(start, end, theme_->muted);
    return end;
}

void SourceHighlighter::colour(qsizetype start, qsizetype end, const QColor& colour) {
    setFormat(static_cast<int>(start), static_cast<int>(end - start), colour);
}

} // namespace lowbit
