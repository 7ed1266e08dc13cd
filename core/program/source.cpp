#include "core/program/source.h"

#include "core/program/code_text.h"

#include <QDir>
#include <QTextStream>

namespace lowbit {
namespace {

QString withPlainLineEnds(QString text) {
    text.replace("\r\n", "\n").replace(u'\r', u'\n');
    return text.endsWith(u'\n') ? text : text + '\n';
}

} // namespace

std::optional<SourceLanguage> Source::languageOfFile(const QString& path) {
    for (const LanguageRow& row : languageTable())
        if (row.suffixes.contains(QFileInfo(path).suffix(), Qt::CaseInsensitive))
            return row.id;
    return std::nullopt;
}

QStringList Source::filesIn(const QString& folder) {
    // Tools fill these folders with other people's code.
    static const QStringList notOwn{"node_modules", "site-packages", "CMakeFiles", "__MACOSX"};
    QStringList paths;
    for (const QFileInfo& entry :
         QDir(folder).entryInfoList(QDir::Files | QDir::Dirs | QDir::NoDotAndDotDot)) {
        const QString path = entry.filePath();
        if (!entry.isDir() && languageOfFile(path))
            paths << path;
        // Every virtual environment of Python has a file pyvenv.cfg.
        else if (entry.isDir() && !entry.isSymLink() && !notOwn.contains(entry.fileName()) &&
                 !QFile::exists(path + "/pyvenv.cfg"))
            paths << filesIn(path);
    }
    paths.sort();
    return paths;
}

bool Source::looksLikeProgram(const QString& text) {
    static const QRegularExpression functionOrLoop(
        R"((?m)^[ \t]*(def \w+ ?\(.*:|for [\w, ()]+ in .+:|while .+:)|\b(for|while) ?\(.*\)\s*[\w{;])"
        R"(|\bfunction\b ?\w* ?\(|\b(void|int|bool|boolean) \w+ ?\([^()]*\)[\w\s]*\{|\) ?=>)");
    static const QRegularExpression decision(
        R"((?m)\bif ?\(|^[ \t]*if .*:|\bif .* else |\bfor .* if )");
    static const QRegularExpression comment(R"((?m)(#|//|^%).*)");
    constexpr qsizetype fewestClues = 17;
    if (text.size() > mostBytes || text.trimmed().startsWith(u'<'))
        return false;
    const QString code = QString(text).remove(comment);
    const auto digits = std::ranges::count_if(code, [](QChar one) { return one.isDigit(); });
    return code.contains(functionOrLoop) && (code.contains(decision) || digits < fewestClues);
}

std::variant<Source, SourceError> Source::read(const QString& path) {
    const std::optional<SourceLanguage> language = languageOfFile(path);
    if (!language)
        return SourceError{SourceError::Cause::UnknownLanguage};
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        return SourceError{SourceError::Cause::Unreadable, file.errorString()};
    const QByteArray bytes = file.read(mostBytes + 1);
    if (bytes.size() > mostBytes)
        return SourceError{SourceError::Cause::TooLarge};
    return Source{path, QFileInfo(path).fileName(), withPlainLineEnds(QTextStream(bytes).readAll()),
                  *language};
}

std::optional<Source> Source::fromText(const QString& text) {
    if (!looksLikeProgram(text))
        return std::nullopt;
    // Code that is copied from a web page often has spaces that no compiler accepts.
    const QString plain = withPlainLineEnds(text).replace(QChar::Nbsp, u' ');
    const LanguageRow& row = *std::ranges::max_element(languageTable(), {}, [&](const auto& one) {
        return matchesIn(CodeText(plain, one.id).code(), one.typicalWords).size();
    });
    return Source{{}, "solver." + row.suffixes.first(), plain, row.id};
}

SourceLine CompleteSource::ownLine(qint64 line) const {
    const qint64 own = line - linesBefore;
    const qint64 last = source.text.count(u'\n') + (source.text.endsWith(u'\n') ? 0 : 1);
    return own >= 1 && own <= last ? static_cast<SourceLine>(own) : 0;
}

QString CompleteSource::inOwnTerms(const QString& messages) const {
    // A place is "Main.cpp:12" or, in Python, 'Main.py", line 12'. GCC also prints a line's number
    // in the margin, before it quotes the line.
    const QString place = R"((?m)(?:(?<=")[^"\n]*[/\\]|(?<![^\s("])[^\s("]*[/\\]|\b))" +
                          QRegularExpression::escape(fileName) +
                          R"((?:(:|", line )(\d+))?|^ +(\d+)(?= \| ))";
    QString result;
    qsizetype done = 0;
    for (const QRegularExpressionMatch& match : matchesIn(messages, place)) {
        result += messages.mid(done, match.capturedStart() - done);
        done = match.capturedEnd();
        const SourceLine line = ownLine((match.captured(2) + match.captured(3)).toLongLong());
        if (match.hasCaptured(3))
            result += (line == 0 ? QString() : QString::number(line))
                          .rightJustified(match.capturedLength());
        else if (!match.hasCaptured(2))
            result += source.name;
        else if (line == 0)
            result += "lowbit-driver" + match.captured(1) + match.captured(2);
        else
            result += source.name + match.captured(1) + QString::number(line);
    }
    return result + messages.mid(done);
}

} // namespace lowbit
