#include "core/program/source.h"

#include <QFileInfo>
#include <QRegularExpression>
#include <QTextStream>

namespace lowbit {

std::optional<SourceLanguage> Source::languageOfFile(const QString& path) {
    for (const LanguageRow& row : languageTable())
        if (row.suffixes.contains(QFileInfo(path).suffix(), Qt::CaseInsensitive))
            return row.id;
    return std::nullopt;
}

bool Source::looksLikeProgram(const QString& text) {
    static const QRegularExpression loop(R"(\b(for|while)\b.*[(:])");
    return text.contains(loop);
}

std::variant<Source, SourceError> Source::read(const QString& path) {
    const std::optional<SourceLanguage> language = languageOfFile(path);
    if (!language)
        return SourceError{SourceError::Cause::UnknownLanguage};
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        return SourceError{SourceError::Cause::Unreadable, file.errorString()};
    if (file.size() > mostBytes)
        return SourceError{SourceError::Cause::TooLarge};
    return Source{path, QFileInfo(path).fileName(),
                  QTextStream(&file).readAll().replace("\r\n", "\n"), *language};
}

std::optional<Source> Source::fromText(const QString& text) {
    if (!looksLikeProgram(text) || !text.contains("def "))
        return std::nullopt;
    return Source{{}, "solver.py", text, SourceLanguage::Python};
}

SourceLine CompleteSource::ownLine(qint64 line) const {
    const qint64 own = line - linesBefore;
    const qint64 last = source.text.count(u'\n') + (source.text.endsWith(u'\n') ? 0 : 1);
    return own >= 1 && own <= last ? static_cast<SourceLine>(own) : 0;
}

} // namespace lowbit
