#include "core/blame/outline.h"

namespace lowbit {
namespace {

qsizetype indentationOf(const QString& line) {
    constexpr qsizetype tabWidth = 4;
    qsizetype width = 0;
    for (qsizetype at = 0; at < line.size() && line[at].isSpace(); ++at)
        width += line[at] == u'\t' ? tabWidth - width % tabWidth : 1;
    return width;
}

/// Returns the parent of each line of a Python source.
SourceLines parentsByIndentation(const std::vector<QString>& lines) {
    SourceLines parents;
    SourceLines open; // The lines that a later line could lie inside, outermost first.
    for (const QString& line : lines) {
        const bool isStatement = !line.trimmed().isEmpty();
        while (isStatement && !open.empty() &&
               indentationOf(lines[open.back()]) >= indentationOf(line))
            open.pop_back();
        parents.push_back(open.empty() ? 0 : open.back());
        if (isStatement)
            open.push_back(static_cast<SourceLine>(parents.size() - 1));
    }
    return parents;
}

/// Finds the parent of each line in a language with braces.
class BraceNesting {
public:
    SourceLine parentOfNext(SourceLine number, const QString& line) {
        static const QRegularExpression quoted(R"("(\\.|[^"\\])*"|'(\\.|[^'\\])*'|^\s*#.*)");
        static const QRegularExpression awaitsBody(R"((\)|\belse|\bdo)$)");
        static const QRegularExpression control(
            R"(^(\}\s*)?(if|else|for|while|do|rep|per|REP|FOR)\b)");
        const QString code = QString(line).remove(quoted).trimmed();
        const bool continues = parentheses_ > 0;
        const bool opensBody = code.startsWith(u'{');
        const SourceLine parent = continues || opensBody ? statement_
                                  : awaiting_ != 0       ? awaiting_
                                  : blocks_.empty()      ? 0
                                                         : blocks_.back();
        if (code.isEmpty())
            return parent;
        if (!continues && !opensBody) {
            statement_ = number;
            isControl_ = code.contains(control);
        }
        for (const QChar character : code)
            take(character, number);
        const bool isHeader = isControl_ && code.contains(awaitsBody);
        awaiting_ = isHeader && parentheses_ == 0 ? statement_ : 0;
        return parent;
    }

private:
    void take(QChar character, SourceLine number) {
        if (character == u'(' || character == u')') {
            parentheses_ = std::max(0, parentheses_ + (character == u'(' ? 1 : -1));
        } else if (character == u'{') {
            blocks_.push_back(statement_ != 0 ? statement_ : number);
            parentheses_ = 0; // A function may be written inside the arguments of a call.
        } else if (character == u'}' && !blocks_.empty()) {
            blocks_.pop_back();
        }
    }

    SourceLines blocks_;       ///< The headers of the open braces, outermost first.
    SourceLine statement_ = 0; ///< The first line of the latest statement.
    SourceLine awaiting_ = 0;  ///< A header without a brace, whose body is the next statement.
    int parentheses_ = 0;
    bool isControl_ = false; ///< Whether the latest statement starts with a word such as `if`.
};

} // namespace

Outline::Outline(const Source& source) : lines_(1) {
    static const QRegularExpression hashComment("#.*");
    static const QRegularExpression slashComment(R"(//[^\n]*|/\*.*?\*/)",
                                                 QRegularExpression::DotMatchesEverythingOption);
    const bool isPython = source.language == SourceLanguage::Python;
    QString code = source.text;
    for (const QRegularExpressionMatch& comment :
         (isPython ? hashComment : slashComment).globalMatch(source.text))
        for (qsizetype at = comment.capturedStart(); at < comment.capturedEnd(); ++at)
            code[at] = code[at] == u'\n' ? u'\n' : u' ';
    for (const QString& line : code.split(u'\n'))
        lines_.push_back(line);

    if (isPython) {
        parents_ = parentsByIndentation(lines_);
    } else {
        BraceNesting nesting;
        for (SourceLine line = 0; line <= size(); ++line)
            parents_.push_back(nesting.parentOfNext(line, lines_[line]));
    }
}

QStringList Outline::namesIn(const QString& code) {
    static const QRegularExpression name(R"((?<![\w$])[^\W\d][\w$]*)",
                                         QRegularExpression::UseUnicodePropertiesOption);
    QStringList names;
    for (const QRegularExpressionMatch& match : name.globalMatch(code))
        names << match.captured();
    names.removeDuplicates();
    return names;
}

bool Outline::mentions(SourceLine line, const QString& name) const {
    return text(line).contains(name) && namesIn(text(line)).contains(name);
}

SourceLine Outline::firstMention(const QString& name) const {
    for (SourceLine line = 1; line <= size(); ++line)
        if (mentions(line, name))
            return line;
    return 0;
}

bool Outline::isLoop(SourceLine line) const {
    // Contest programs often hide their loops in macros such as rep(i, 0, 9).
    static const QRegularExpression loop(
        R"(\b(for|while|do|forEach|rep|per|f[or]r?n?)\b\s*[({\w]|^\s*do\s*$)",
        QRegularExpression::CaseInsensitiveOption);
    return text(line).contains(loop);
}

bool Outline::isCondition(SourceLine line) const {
    static const QRegularExpression condition(R"(\b(if|elif)\b)");
    return text(line).contains(condition);
}

bool Outline::isInside(SourceLine line, SourceLine header) const {
    while (line > header)
        line = parentOf(line);
    return line == header && header != 0;
}

SourceLines Outline::loopsAround(SourceLine line) const {
    SourceLines loops;
    // In `int f() { for (...) g();` the brace belongs to the function, and not to the loop.
    static const QRegularExpression loopAfterBrace(R"(\{[^{]*\b(for|while)\b[^{]*$)");
    for (SourceLine outer = line; outer != 0; outer = parentOf(outer))
        if (isLoop(outer) && (outer == line || !text(outer).contains(loopAfterBrace)))
            loops.push_back(outer);
    return loops;
}

SourceLine Outline::conditionOf(SourceLine line) const {
    return isCondition(line) ? line : isCondition(parentOf(line)) ? parentOf(line) : 0;
}

SourceLine Outline::statementOf(SourceLine line) const {
    constexpr SourceLine longest = 6;
    const auto openedBy = [this](SourceLine one) {
        return text(one).count(u'(') + text(one).count(u'[') - text(one).count(u')') -
               text(one).count(u']');
    };
    // Going up from the line, look for a bracket that is still open when the line begins.
    qsizetype open = 0;
    for (SourceLine back = 1; back <= longest && back < line; ++back) {
        if (text(line - back).trimmed().endsWith(u'{'))
            break;
        if ((open += openedBy(line - back)) > 0)
            return statementOf(line - back);
    }
    return line;
}

SourceLine Outline::lineAfter(SourceLine line) const {
    while (++line <= size())
        if (!text(line).trimmed().isEmpty())
            return line;
    return 0;
}

QString Outline::functionAt(SourceLine line) const {
    static const QRegularExpression header(
        R"(^\s*+(?!(?:\}\s*)?(?:if|else|elif|for|while|switch|catch|try|do|return|with|class)\b))"
        R"((?|.*?\b(\w++)\s*[=:]\s*(?:function\b|\([^()]*\)\s*=>|\[[&=]\])|[^=(]*?\b(\w++)\s*\())");
    constexpr qsizetype longest = 300;
    const bool hasBody = text(line).size() < longest && parentOf(lineAfter(line)) == line;
    return hasBody && !isLoop(line) ? header.match(text(line)).captured(1) : QString();
}

SourceLine Outline::functionAround(SourceLine line) const {
    SourceLine outer = parentOf(line);
    while (outer != 0 && functionAt(outer).isEmpty())
        outer = parentOf(outer);
    return outer;
}

SourceLines Outline::selfCallsIn(SourceLine header) const {
    const QString name = functionAt(header);
    const QRegularExpression call(R"(\b)" + name + R"(\s*\()");
    SourceLines calls;
    for (SourceLine line = header + 1; !name.isEmpty() && line <= size(); ++line)
        if (isInside(line, header) && text(line).contains(call))
            calls.push_back(line);
    return calls;
}

QStringList Outline::constantsFor(int value) const {
    const QRegularExpression definition(
        QString(R"((?|#define\s+(\w+)\s+|\b([A-Z]\w*)\s*=\s*)%1\s*(?:[;,]|$))").arg(value));
    QStringList names;
    for (const QString& line : lines_)
        for (const QRegularExpressionMatch& match : definition.globalMatch(line))
            names << match.captured(1);
    return names;
}

} // namespace lowbit
