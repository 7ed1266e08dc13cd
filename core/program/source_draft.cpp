#include "core/program/source_draft.h"

#include "core/program/named_files.h"

#include <QDir>
#include <QTextStream>

namespace lowbit {
namespace {

/// A change that Lowbit makes to every source in a language.
struct Adaptation {
    SourceLanguage language;
    const char* pattern;
    const char* replacement;
};

constexpr auto pauseCall =
    R"((?<!def )\b((?:u?sleep|Sleep|sleep_for)\s*\()(?!\s*(\w+\s+\w|void\b|int\b|\))))";

constexpr auto adaptations = std::to_array<Adaptation>({
    // The exit status of `void main` is arbitrary, and C++ does not allow this type at all.
    {SourceLanguage::C, R"(\bvoid(\s+main\s*\())", R"(int\1)"},
    {SourceLanguage::Cpp, R"(\bvoid(\s+main\s*\())", R"(int\1)"},
    // A pause only slows an animation down, so its length is multiplied by 0.
    {SourceLanguage::C, pauseCall, R"(\1 0 * )"},
    {SourceLanguage::Cpp, pauseCall, R"(\1 0 * )"},
    {SourceLanguage::Python, pauseCall, R"(\1 0 * )"},
    {SourceLanguage::Java, pauseCall, R"(\1 0 * )"},
    // Otherwise cout gets a buffer of its own, which is lost in a crash.
    {SourceLanguage::Cpp, R"(\bsync_with_stdio\s*\(\s*\w+\s*\))", "sync_with_stdio(true)"},
    // These imports must come first in a file, so the added lines import what they would.
    {SourceLanguage::Python, R"((?m)^from __future__ import [\w, ]+$)", "pass"},
    // The class may now be in a file of any name, and in any folder.
    {SourceLanguage::Java, R"((?m)^\s*package\s[^;]*;)", ""},
    {SourceLanguage::Java, R"(\bpublic\s+((?:final\s+|abstract\s+)?(?:class|interface|enum)\b))",
     R"(\1)"},
    {SourceLanguage::JavaScript, R"(\A#!)", "//"},
    {SourceLanguage::JavaScript, R"(\b__dirname\b)", "process.cwd()"},
    // A module becomes a plain script, to which a driver can be added.
    {SourceLanguage::JavaScript, R"(\s+as\b(?=[\w\s,]*\}\s*from\b))", ":"},
    {SourceLanguage::JavaScript,
     R"(\bimport\s+(?:\*\s*as\s+)?(\w+|\{[\w\s,:]*\})\s*from\s*(\S *\S))",
     R"(const \1 = require(\2))"},
    {SourceLanguage::JavaScript, R"((?m)^export\s+(?:default\s+)?)", ""},
});

SourceDraft adapted(const Source& source) {
    SourceDraft draft{.parts = {source, "Main." + rowOf(source.language).suffixes.first()},
                      .body = source.text};
    for (const Adaptation& adaptation : adaptations)
        if (adaptation.language == source.language)
            draft.replace(adaptation.pattern, adaptation.replacement);
    moveNamedFiles(draft);
    return draft;
}

/// Adds copies of the files beside the source that `text` uses, and of the files that these use.
void addCompanions(CompleteSource& parts, const QString& text) {
    const LanguageRow& row = rowOf(parts.source.language);
    const QDir folder = QFileInfo(parts.source.path).dir();
    const QString suffix = '.' + row.suffixes.first();
    QStringList names;
    for (const QRegularExpressionMatch& use : matchesIn(text, row.otherFile))
        names << use.captured(1) << use.captured(1).section(u'.', 0, 0) + suffix;
    for (const QString& name : names) {
        if (name == parts.source.name || name == parts.fileName || parts.companions.contains(name))
            continue;
        QFile file(folder.filePath(name));
        if (!name.contains(u'.') || !file.open(QIODevice::ReadOnly))
            continue;
        const SourceDraft companion = adapted(
            {.text = QTextStream(file.read(Source::mostBytes)).readAll(), .language = row.id});
        parts.companions[name] = companion.body;
        parts.namedFiles << companion.parts.namedFiles;
        // In C and C++, the file that belongs to a header must be compiled too.
        const bool isNative = row.id == SourceLanguage::C || row.id == SourceLanguage::Cpp;
        if (isNative && name.endsWith(suffix) && !text.contains('"' + name + '"') &&
            !companion.code().has(row.mainFunction))
            parts.flags << "./" + name;
        addCompanions(parts, companion.body);
    }
}

QString mainClassOf(const CodeText& code) {
    QStringList names;
    const qsizetype main = code.find(rowOf(SourceLanguage::Java).mainFunction).capturedStart();
    for (const CodeBlock& block : code.blocksAround(std::max<qsizetype>(main, 0)))
        names << block.className;
    return names.join(u'$');
}

} // namespace

SourceDraft SourceDraft::of(const Source& source) {
    SourceDraft draft = adapted(source);
    if (!source.path.isEmpty())
        addCompanions(draft.parts, source.text);
    if (source.language == SourceLanguage::Java)
        draft.parts.mainClass = mainClassOf(draft.code());
    draft.addDriver("always");
    return draft;
}

void SourceDraft::apply(std::vector<Edit> edits) {
    std::ranges::stable_sort(edits, {}, &Edit::start);
    QString changed;
    qsizetype done = 0;
    for (const Edit& edit : edits) {
        const qsizetype lostLines =
            body.mid(edit.start, edit.end - edit.start).count(u'\n') - edit.text.count(u'\n');
        changed += body.mid(done, edit.start - done) + QString(lostLines, u'\n') + edit.text;
        done = edit.end;
    }
    body = changed + body.mid(done);
}

void SourceDraft::replace(const QString& pattern, const QString& replacement) {
    std::vector<Edit> edits;
    for (const QRegularExpressionMatch& match : matchesIn(code().code(), pattern)) {
        QStringList pieces = replacement.split(u'\\');
        for (qsizetype index = 1; index < pieces.size(); ++index) {
            const int group = pieces[index].front().digitValue();
            pieces[index].replace(
                0, 1, body.mid(match.capturedStart(group), match.capturedLength(group)));
        }
        edits.push_back({match.capturedStart(), match.capturedEnd(), pieces.join(QString())});
    }
    apply(std::move(edits));
}

void SourceDraft::addDriver(const QString& name, const QMap<QString, QString>& values) {
    QStringList sections;
    for (const QString& fileName : rowOf(language()).drivers)
        if (QFile file(":/drivers/" + fileName); file.open(QIODevice::ReadOnly | QIODevice::Text))
            sections << QString::fromUtf8(file.readAll()).split("\n=== ");
    for (const QString& section : sections) {
        const QString heading = section.section(u'\n', 0, 0);
        QString lines = section.section(u'\n', 1);
        for (const auto& [key, value] : values.asKeyValueRange())
            lines.replace(key, value);
        if (heading == name + " before")
            before += lines;
        else if (heading == name + " after")
            after += '\n' + lines;
    }
}

CompleteSource SourceDraft::complete() const {
    CompleteSource whole = parts;
    whole.text = before + body + after;
    whole.linesBefore = static_cast<SourceLine>(before.count(u'\n'));
    return whole;
}

} // namespace lowbit
