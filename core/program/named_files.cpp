#include "core/program/named_files.h"

namespace lowbit {
namespace {

/// Returns whether a string names a data file. `codeBefore` is the start of the string's line.
bool namesFile(const QString& text, const QString& codeBefore, const CodeText& code) {
    // A name with a space is more likely a message, unless it has a folder.
    static const QRegularExpression dataFile(
        R"(^([^\s%]*|[^\n%]*(/|\\\\)[^%]*)[^\s/\\%}]\.(txt|text|in|inp|out|ans|dat|data|csv|log|sdk|)"
        R"(sud|sudoku)$)",
        QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression opensFile(
        R"(\b((f|fre)?open|[io]?fstream(\s+\w+)?|File(Reader|Writer|InputStream|OutputStream)?|)"
        R"((read|write|append)FileSync|Paths?(\.get|\.of)?)\s*\(\s*$)");
    static const QRegularExpression notDataFile(
        R"(^/dev/|^CON(IN\$|OUT\$)?$|[{%][^/]*$|\.(ttf|png|jpe?g|json)$|^\.*$)");
    static const QRegularExpression assignment(R"((\w+)(\[\d*\])?\s*=\s*$)");
    const QString variable = assignment.match(codeBefore).captured(1);
    const bool isOpenedLater =
        !variable.isEmpty() && text.contains(u'/') &&
        code.has(R"((open|stream\s+\w+|File\w*)\s*\(\s*)" + variable + R"(\s*[,)])");
    return !text.contains(notDataFile) &&
           (text.contains(dataFile) || codeBefore.contains(opensFile) || isOpenedLater);
}

/// Removes the folders from the paths that are left, such as the argument of chdir(), or a folder
/// to which the program adds a file's name.
void dropAbsoluteFolders(SourceDraft& draft) {
    static const QRegularExpression absolute(
        R"(^(~|[A-Za-z]:|/(?!(dev|proc|usr|bin)/)\w+)([/\\][^\n/\\]*)*(?<last>[/\\][^\n/\\]*)$)");
    static const QRegularExpression fileName("[.{%]");
    const CodeText code = draft.code();
    std::vector<SourceDraft::Edit> edits;
    for (const CodeToken& token : code.tokens()) {
        if (token.kind != CodeToken::Kind::Quoted)
            continue;
        const QString text = token.unquoted();
        const qsizetype start = token.start + token.text.indexOf(text);
        const qsizetype lineStart = code.code().lastIndexOf(u'\n', token.start) + 1;
        const QStringView before =
            QStringView(code.code()).sliced(lineStart, token.start - lineStart).trimmed();
        const QString last = absolute.match(text).captured("last");
        if (before.endsWith(u"chdir("))
            edits.push_back({start, start + text.size(), "."});
        else if (!last.isEmpty() && !before.startsWith(u'#'))
            edits.push_back(
                {start, start + text.size(),
                 last.size() == 1 || last.contains(fileName) ? "./" + last.mid(1) : "."});
    }
    draft.apply(std::move(edits));
}

} // namespace

void moveNamedFiles(SourceDraft& draft) {
    static const QRegularExpression folderOnly(R"(^(\.\.|~|[A-Za-z]:|/?[\w.]+)(/|\\\\)[^\n%]*$)");
    static const QRegularExpression separator(R"([/\\])");
    static const QRegularExpression joinsPath(R"((\.join|Paths\.get|Path\.of)\()");
    constexpr qsizetype mostCodeBefore = 200;
    const CodeText code = draft.code();
    std::vector<SourceDraft::Edit> edits;
    std::vector<SourceDraft::Edit> folderEdits;
    // These edits would turn the line's strings into ".".
    std::vector<SourceDraft::Edit> editsOfLine;
    qsizetype lineStart = 0;
    for (const CodeToken& token : code.tokens()) {
        if (token.kind != CodeToken::Kind::Quoted)
            continue;
        const qsizetype nearby = std::min(token.start, mostCodeBefore);
        const QString codeBefore = code.code().mid(token.start - nearby, nearby).section(u'\n', -1);
        const qsizetype start = token.start - codeBefore.size();
        if (std::exchange(lineStart, start) != start)
            editsOfLine.clear();
        const QString text = token.unquoted();
        const QString name = text.section(separator, -1);
        const auto editTo = [&](const QString& path) {
            return SourceDraft::Edit{token.start, token.end(), '"' + path + '"'};
        };
        if (codeBefore.trimmed().startsWith(u'#') && codeBefore.contains("include"))
            continue;
        if (name.isEmpty() && text.contains(folderOnly)) {
            folderEdits.push_back(editTo("./"));
        } else if (!name.isEmpty() && !name.contains(u'"') && namesFile(text, codeBefore, code)) {
            // In `folder + "/input.txt"`, the slash must stay.
            const bool followsFolder =
                codeBefore.trimmed().endsWith(u'+') && text.indexOf(separator) == 0;
            edits.push_back(editTo(followsFolder ? '/' + name : name));
            if (codeBefore.contains(joinsPath))
                std::ranges::move(editsOfLine, std::back_inserter(edits));
            editsOfLine.clear();
            draft.parts.namedFiles << name;
        } else {
            editsOfLine.push_back(editTo("."));
        }
    }
    if (!edits.empty())
        std::ranges::move(folderEdits, std::back_inserter(edits));
    draft.apply(std::move(edits));
    dropAbsoluteFolders(draft);
}

} // namespace lowbit
