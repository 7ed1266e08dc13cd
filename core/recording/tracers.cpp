#include "core/recording/tracers.h"

#include "core/recording/managed_tracers.h"
#include "core/recording/native_tracer.h"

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
    switch (source.source.language) {
    case SourceLanguage::Python:
        return Build::make(source, pythonTracer(), cancelled);
    case SourceLanguage::Java:
        return Build::make(source, javaTracer(source), cancelled);
    case SourceLanguage::JavaScript:
        return Build::make(source, javaScriptTracer(source), cancelled);
    case SourceLanguage::C:
    case SourceLanguage::Cpp:
        break;
    }
    return buildWithNativeTracer(source, cancelled);
}

} // namespace lowbit
