#include "core/recording/native_tracer.h"

#include "core/recording/native_assembly.h"

#include <QFile>
#include <QRegularExpression>

namespace lowbit {
namespace {

constexpr auto tracerLibrary = ":/tracers/native/tracer.so";

/// Without optimisation, each variable has one place in memory, and each line has its own code. The
/// red zone is memory below the stack pointer, which a call to the tracer would overwrite.
BuildRecipe assemblyRecipe() {
    return {.compile = {{"{tool}", "{flags}", "-w", "-O0", "-g", "-gdwarf-4", "-fPIE",
                         "-mno-red-zone", "-fno-omit-frame-pointer", "-fno-stack-clash-protection",
                         "-Dregister=", "-Dalways_inline=", "-S", "{source}", "-o",
                         "{folder}/plain.s"}}};
}

/// Returns the source without the requests for optimisation that contest programs often begin with.
CompleteSource withoutOptimisation(CompleteSource source) {
    static const QRegularExpression request(
        R"(#[ \t]*pragma[ \t]+GCC[ \t]+optimize.*|\boptimize\("-?O\w*"\))");
    source.text.remove(request);
    return source;
}

/// With -no-pie, the program runs at the addresses that its debugging information gives.
BuildRecipe linkRecipe(const QString& assemblyPath) {
    return {
        .resources = {assemblyPath, ":/tracers/native/hook.s", tracerLibrary},
        .compile = {{"{tool}", "-no-pie", "-gz=none", "{folder}/traced.s", "{folder}/hook.s",
                     "-Wl,--no-as-needed", "{folder}/tracer.so", "-lm", "-o", "{folder}/program"}},
        .run = {"{folder}/program"}};
}

} // namespace

bool hasNativeTracer() {
    return QFile::exists(tracerLibrary);
}

Build::Result buildWithNativeTracer(const CompleteSource& source, const Cancelled& cancelled) {
    if (!hasNativeTracer())
        return BuildError{BuildError::Cause::MissingTool, source.source.language};
    const CompleteSource plainSource = withoutOptimisation(source);
    Build::Result compiled = Build::make(plainSource, assemblyRecipe(), cancelled);
    const auto* build = std::get_if<std::shared_ptr<const Build>>(&compiled);
    if (!build)
        return compiled;

    QFile plain((*build)->folder() + "/plain.s");
    QFile traced((*build)->folder() + "/traced.s");
    if (!plain.open(QIODevice::ReadOnly) || !traced.open(QIODevice::WriteOnly))
        return BuildError{BuildError::Cause::NoFolder, source.source.language};
    const std::string assembly =
        withSites(plain.readAll().toStdString(), plainSource.text.toStdString(),
                  source.fileName.toStdString());
    if (traced.write(QByteArray::fromStdString(assembly)) < 0 || !traced.flush())
        return BuildError{BuildError::Cause::NoFolder, source.source.language};
    return Build::make(source, linkRecipe(traced.fileName()), cancelled);
}

} // namespace lowbit
