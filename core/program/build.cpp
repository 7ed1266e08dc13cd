#include "core/program/build.h"

#include "core/program/run.h"

#include <QFileInfo>
#include <QStandardPaths>

namespace lowbit {

Build::Result Build::make(const CompleteSource& source, const BuildRecipe& recipe,
                          const Cancelled& cancelled) {
    const LanguageRow& row = rowOf(source.source.language);
    QString tool;
    for (const QString& name : row.tools)
        if (tool.isEmpty())
            tool = QStandardPaths::findExecutable(name);
    if (tool.isEmpty())
        return BuildError{BuildError::Cause::MissingTool, row.id};

    auto build = std::make_shared<Build>();
    build->source_ = source;
    QFile file(build->folder_.filePath(source.fileName));
    if (!file.open(QIODevice::WriteOnly) || file.write(source.text.toUtf8()) < 0 || !file.flush())
        return BuildError{BuildError::Cause::NoFolder, row.id};
    for (const QString& resource : recipe.resources)
        QFile::copy(resource, build->folder_.filePath(QFileInfo(resource).fileName()));

    const auto filled = [&](const QStringList& command) {
        QStringList words;
        for (QString word : command) {
            if (word == "{flags}")
                words << row.flags;
            else
                words << word.replace("{tool}", tool)
                             .replace("{source}", file.fileName())
                             .replace("{folder}", build->folder());
        }
        return words;
    };
    for (const QStringList& command : recipe.compile)
        if (const Run run = Run::of(filled(command), {}, Duration(60), cancelled); !run.endedWell())
            return BuildError{.language = row.id, .output = QString::fromUtf8(run.errors)};
    build->command_ = filled(recipe.run);
    return build;
}

} // namespace lowbit
