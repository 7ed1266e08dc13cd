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

} // namespace

Outline::Outline(const Source& source) : lines_(1), parents_(1) {
    static const QRegularExpression hashComment("#.*");
    static const QRegularExpression slashComment(R"(//.*|/\*.*?(\*/|$)|^\s*\*(\s.*|/|$))");
    static const QRegularExpression noStatement(R"(^\s*([{}]|#.*)?\s*$)");
    SourceLines open; // The lines that a later line could lie inside, outermost first.
    for (QString line : source.text.split(u'\n')) {
        line.remove(source.language == SourceLanguage::Python ? hashComment : slashComment);
        const bool isStatement = !line.contains(noStatement);
        while (isStatement && !open.empty() &&
               indentationOf(lines_[open.back()]) >= indentationOf(line))
            open.pop_back();
        parents_.push_back(open.empty() ? 0 : open.back());
        lines_.push_back(line);
        if (isStatement)
            open.push_back(size());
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
    for (; line != 0; line = parentOf(line))
        if (isLoop(line))
            loops.push_back(line);
    return loops;
}

SourceLine Outline::conditionOf(SourceLine line) const {
    return isCondition(line) ? line : isCondition(parentOf(line)) ? parentOf(line) : 0;
}

} // namespace lowbit
