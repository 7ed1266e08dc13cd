#include "core/recording/managed_tracers.h"

#include <QDir>

namespace lowbit {
namespace {

/// Returns the language's usual recipe, together with all files of one tracer.
BuildRecipe recipeWithFiles(const CompleteSource& source, const QString& tracerFolder) {
    BuildRecipe recipe = rowOf(source.source.language).recipe;
    for (const QFileInfo& file : QDir(tracerFolder).entryInfoList(QDir::Files))
        recipe.resources << file.filePath();
    return recipe;
}

} // namespace

BuildRecipe javaTracer(const CompleteSource& source) {
    const QString builder = "BuildWithHooks.java";
    const QDir tracer(":/tracers/java");
    // These options make a short run of the virtual machine faster.
    QStringList compile{"{tool}", "-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1",
                        "-XX:-UsePerfData"};
    compile << "-Duser.language=en" << "{folder}/" + builder << "{folder}" << "{source}";
    for (const QString& name : tracer.entryList(QDir::Files))
        if (name != builder)
            compile << "{folder}/" + name;

    BuildRecipe recipe = recipeWithFiles(source, tracer.path());
    recipe.compile = {compile};
    return recipe;
}

BuildRecipe javaScriptTracer(const CompleteSource& source) {
    BuildRecipe recipe = recipeWithFiles(source, ":/tracers/javascript");
    recipe.compile = {{"{tool}", "--expose-internals", "{folder}/insert_hooks.js", "{source}"}};
    recipe.run.insert(1, "--require={folder}/hooks.js");
    return recipe;
}

} // namespace lowbit
