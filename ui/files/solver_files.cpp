#include "ui/files/solver_files.h"

#include <QCollator>
#include <QDirIterator>

namespace lowbit {

std::optional<Source> solverIn(const QString& path) {
    if (!Source::languageOfFile(path) || !QFileInfo(path).isFile())
        return std::nullopt;
    const std::variant<Source, SourceError> read = Source::read(QFileInfo(path).absoluteFilePath());
    const auto* source = std::get_if<Source>(&read);
    return source != nullptr && Source::looksLikeProgram(source->text) ? std::optional(*source)
                                                                       : std::nullopt;
}

std::vector<Source> solversIn(const QStringList& paths, const Cancelled& cancelled) {
    std::vector<Source> solvers;
    const auto add = [&](const QString& path, const QString& name) {
        if (std::optional<Source> source = solverIn(path)) {
            source->name = name;
            solvers.push_back(std::move(*source));
        }
    };
    for (const QString& path : paths) {
        const QFileInfo file(path);
        if (!file.isDir()) {
            add(path, file.fileName());
            continue;
        }
        // If several folders are given, each name begins with the name of its folder.
        const QDir base(paths.size() == 1 ? path : QDir(path).absoluteFilePath(".."));
        for (QDirIterator inside(path, QDir::Files, QDirIterator::Subdirectories);
             inside.hasNext() && solvers.size() <= mostSolverFiles && !cancelled();) {
            const QString found = inside.nextFileInfo().absoluteFilePath();
            add(found, base.relativeFilePath(found));
        }
    }
    QCollator byName;
    byName.setNumericMode(true);
    std::ranges::sort(solvers, byName, &Source::name);
    return solvers;
}

} // namespace lowbit
