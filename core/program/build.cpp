#include "core/program/build.h"

#include "core/program/code_text.h"
#include "core/program/run.h"

#include <QFileInfo>
#include <QStandardPaths>

#include <mutex>

namespace lowbit {
namespace {

constexpr Duration compileTimeLimit{60};

/// Returns the path of the first of the language's tools that works, or an empty string.
QString toolFor(const LanguageRow& row) {
    static std::mutex mutex;
    static QMap<QString, QString> checked;
    const std::scoped_lock lock(mutex);
    for (const QString& name : row.tools) {
        const QString path = QStandardPaths::findExecutable(name);
        if (!path.isEmpty() && !checked.contains(path)) {
            const Run check = Run::of(QStringList{path} + row.toolCheck, {}, compileTimeLimit);
            const QFileInfo printed(QString::fromLocal8Bit(check.output).trimmed());
            if (check.endedWell())
                checked[path] =
                    printed.isAbsolute() && printed.isFile() ? printed.filePath() : path;
        }
        if (checked.contains(path))
            return checked[path];
    }
    return {};
}

/// Replaces the placeholders in a recipe's command. The inserted text is never searched again.
QStringList filled(const QStringList& command, const QMap<QString, QString>& values,
                   const QStringList& flags) {
    QStringList words;
    for (QString word : command) {
        if (word == "{flags}") {
            words << flags;
            continue;
        }
        for (auto places = matchesIn(word, R"(\{\w+\})"); !places.isEmpty(); places.removeLast()) {
            const QRegularExpressionMatch& place = places.last();
            word.replace(place.capturedStart(), place.capturedLength(),
                         values.value(place.captured(), place.captured()));
        }
        words << word;
    }
    return words;
}

bool writeText(const QString& path, const QString& text) {
    QFile file(path);
    return file.open(QIODevice::WriteOnly) && file.write(text.toUtf8()) >= 0 && file.flush();
}

BuildError errorIn(const QString& output, const CompleteSource& source) {
    BuildError error{.language = source.source.language, .output = source.inOwnTerms(output)};
    const QRegularExpressionMatch first =
        QRegularExpression(rowOf(error.language).compileError).match(output);
    if (!first.hasMatch()) {
        static const QRegularExpression other(R"((undefined reference|error: ).*|\S.*(?=\s*$))");
        error.message = other.match(error.output).captured().trimmed();
        return error;
    }
    // An error in the lines after the learner's text is nearly always a missing closing brace.
    const qint64 lastLine = source.linesBefore + source.source.text.count(u'\n');
    error.line = source.ownLine(std::min(first.captured(1).toLongLong(), lastLine));
    error.message = source.inOwnTerms(first.captured(2)).trimmed();
    return error;
}

} // namespace

Build::Result Build::make(const CompleteSource& source, const BuildRecipe& recipe,
                          const Cancelled& cancelled) {
    const LanguageRow& row = rowOf(source.source.language);
    const QString tool = toolFor(row);
    if (tool.isEmpty())
        return BuildError{BuildError::Cause::MissingTool, row.id};

    auto build = std::make_shared<Build>();
    build->source_ = source;
    QMap<QString, QString> files = source.companions;
    files[source.fileName] = source.text;
    for (const auto& [name, text] : files.asKeyValueRange())
        if (!build->folder_.isValid() || !writeText(build->folder_.filePath(name), text))
            return BuildError{BuildError::Cause::NoFolder, row.id};
    for (const QString& resource : recipe.resources)
        QFile::copy(resource, build->folder_.filePath(QFileInfo(resource).fileName()));

    const QMap<QString, QString> values{{"{tool}", tool},
                                        {"{source}", build->folder_.filePath(source.fileName)},
                                        {"{folder}", build->folder()},
                                        {"{main}", source.mainClass}};
    const QStringList flags = row.flags + source.flags;
    // Lowbit reads the compiler's messages, so they must be in English.
    const RunSettings settings{build->folder(),
                               {"LC_ALL=C.UTF-8", "LANGUAGE=", "TMPDIR=" + build->folder()}};
    for (const QStringList& command : recipe.compile) {
        const Run run =
            Run::of(filled(command, values, flags), {}, compileTimeLimit, cancelled, settings);
        build->compilerOutput_ += QString::fromUtf8((run.output + run.errors).left(1 << 16));
        if (!run.endedWell())
            return errorIn(build->compilerOutput_, source);
    }
    build->command_ = filled(recipe.run, values, flags);
    return build;
}

} // namespace lowbit
