#include "core/recording/tracers.h"

namespace lowbit {

Build::Result buildWithTracer(const CompleteSource& source, const Cancelled& cancelled) {
    const BuildRecipe python{.resources = {":/tracers/tracer.py"},
                             .run = {"{tool}", "{flags}", "{folder}/tracer.py", "{source}"}};
    return Build::make(source, python, cancelled);
}

} // namespace lowbit
