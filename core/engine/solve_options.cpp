#include "core/engine/solve_options.h"

#include <cstdlib>

namespace lowbit {

std::vector<VectorPath> availablePaths() {
    std::vector paths{VectorPath::Portable128};
#ifdef __x86_64__
    if (__builtin_cpu_supports("avx2"))
        paths.push_back(VectorPath::Avx2);
    if (__builtin_cpu_supports("avx512bw"))
        paths.push_back(VectorPath::Avx512);
#endif
    return paths;
}

VectorPath bestPath() {
    static const VectorPath best = [] {
        const char* variable = std::getenv("LOWBIT_VECTOR_BITS");
        const std::string_view bits = variable == nullptr ? "" : variable;
        const VectorPath cap = bits == "128"   ? VectorPath::Portable128
                               : bits == "256" ? VectorPath::Avx2
                                               : VectorPath::Avx512;
        return std::min(cap, availablePaths().back());
    }();
    return best;
}

} // namespace lowbit
