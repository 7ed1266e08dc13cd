#include "core/recording/tracers.h"

#include <QDir>

namespace lowbit {
namespace {

BuildRecipe pythonTracer() {
    BuildRecipe recipe{.run = {"{tool}", "{flags}", "{folder}/lowbit_tracer.py", "{source}"}};
    for (const QFileInfo& file : QDir(":/tracers/python").entryInfoList(QDir::Files))
        recipe.resources << file.filePath();
    return recipe;
}

} // namespace

Build::Result buildWithTracer(const CompleteSource& source, const Cancelled& cancelled) {
    return Build::make(source, pythonTracer(), cancelled);
}

} // namespace lowbit
