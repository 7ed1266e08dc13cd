#pragma once

#include "core/program/language.h"

#include <QRegularExpression>

#include <vector>

namespace lowbit {

/// Returns every match of a regular expression in the text.
QList<QRegularExpressionMatch> matchesIn(const QString& text, const QString& pattern);

/// A word, a number, a literal in quotes, or one other character of a source text.
struct CodeToken {
    enum class Kind : std::uint8_t { Word, Number, Quoted, Symbol };

    Kind kind = Kind::Symbol;
    qsizetype start = 0;
    QString text{};

    qsizetype end() const { return start + text.size(); }
    /// Returns the text between the quotes of a literal.
    QString unquoted() const;
};

/// A pair of braces in a source text.
struct CodeBlock {
    QString className{}; ///< It is empty unless the block is a class or a namespace.
    bool isStatic = false;
};

/// A source text in which Lowbit can search without being misled by comments and strings. This is
/// not a parser. It knows only what the five languages have in common.
class CodeText {
public:
    CodeText(const QString& text, SourceLanguage language);

    /// Returns the tokens in order, without the comments.
    const std::vector<CodeToken>& tokens() const { return tokens_; }
    /// Returns the text with spaces in place of the comments and of the contents of strings. Every
    /// other character keeps its position.
    const QString& code() const { return code_; }
    QRegularExpressionMatch find(const QString& pattern) const;
    bool has(const QString& pattern) const { return find(pattern).hasMatch(); }
    /// Returns whether the contents of any literal match the pattern.
    bool hasQuoted(const QString& pattern) const;
    /// Returns the blocks that contain this position, the outermost first.
    std::vector<CodeBlock> blocksAround(qsizetype position) const;

private:
    std::vector<CodeToken> tokens_;
    QString code_;
};

} // namespace lowbit
