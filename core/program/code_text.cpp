#include "core/program/code_text.h"

namespace lowbit {
namespace {

/// Returns a pattern that matches a comment or a token. It has one group for each kind of token.
QString tokenPattern(SourceLanguage language) {
    const QString lineComment = rowOf(language).lineComment;
    const QString comment = lineComment + (lineComment == "//" ? R"(.*|/\*[\s\S]*?\*/)" : ".*");
    const QString quoted =
        R"re(R"\([\s\S]*?\)"|`[^`]*+`|(?:\b[rRfFbBuU]{1,2})?(?:"""[\s\S]*?""")re"
        R"(|'{3}[\s\S]*?'{3}|"(?:[^"\\\n]++|\\[\s\S])*+"|'(?:[^'\\\n]++|\\.)*+'))";
    return "(*UCP)" + comment + "|(?<quoted>" + quoted + ')' +
           R"(|(?<number>\d(?:[\w.]|'\d)*+)|(?<word>[\w$]++)|(?<symbol>\S))";
}

/// Returns the position and the length of the text between a literal's quotes.
std::pair<qsizetype, qsizetype> contentsOfLiteral(const QString& literal) {
    constexpr qsizetype tripleQuote = 3;
    const QChar quote = literal.back();
    const qsizetype first = literal.indexOf(quote);
    const bool isTriple =
        literal.size() - first >= 2 * tripleQuote && literal.at(first + 1) == quote;
    const qsizetype quotes = isTriple ? tripleQuote : 1;
    return {first + quotes, literal.size() - first - 2 * quotes};
}

void blankOut(QString& text, qsizetype start, qsizetype length) {
    for (QChar& character : std::span(text.data() + start, static_cast<std::size_t>(length)))
        if (character != u'\n')
            character = u' ';
}

} // namespace

QList<QRegularExpressionMatch> matchesIn(const QString& text, const QString& pattern) {
    QList<QRegularExpressionMatch> matches;
    for (auto found = QRegularExpression(pattern).globalMatch(text); found.hasNext();)
        matches << found.next();
    return matches;
}

QString CodeToken::unquoted() const {
    const auto [first, length] = contentsOfLiteral(text);
    return text.mid(first, length);
}

CodeText::CodeText(const QString& text, SourceLanguage language) : code_(text) {
    using enum CodeToken::Kind;
    constexpr std::array kindOfGroup{Quoted, Number, Word, Symbol};
    for (auto found = QRegularExpression(tokenPattern(language)).globalMatch(text);
         found.hasNext();) {
        const QRegularExpressionMatch match = found.next();
        const auto group = static_cast<std::size_t>(match.lastCapturedIndex());
        if (group == 0) {
            blankOut(code_, match.capturedStart(), match.capturedLength());
            continue;
        }
        tokens_.push_back({kindOfGroup.at(group - 1), match.capturedStart(), match.captured()});
        if (tokens_.back().kind == Quoted) {
            const auto [first, length] = contentsOfLiteral(match.captured());
            blankOut(code_, match.capturedStart() + first, length);
        }
    }
}

QRegularExpressionMatch CodeText::find(const QString& pattern) const {
    return QRegularExpression(pattern).match(code_);
}

bool CodeText::hasQuoted(const QString& pattern) const {
    const QRegularExpression expression(pattern);
    return std::ranges::any_of(tokens_, [&](const CodeToken& token) {
        return token.kind == CodeToken::Kind::Quoted && token.unquoted().contains(expression);
    });
}

std::vector<CodeBlock> CodeText::blocksAround(qsizetype position) const {
    const QString brace = R"((*UCP)(\bstatic\s+(?:\w+\s+)?)?)"
                          R"(\b(?:class|struct|namespace|enum|interface)\s+(\w+)[^{};()=]*\{|[{}])";
    std::vector<CodeBlock> blocks;
    for (const QRegularExpressionMatch& match : matchesIn(code_.left(position), brace)) {
        if (match.captured() != "}")
            blocks.push_back({match.captured(2), match.hasCaptured(1)});
        else if (!blocks.empty())
            blocks.pop_back();
    }
    return blocks;
}

} // namespace lowbit
