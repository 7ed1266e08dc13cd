#include "core/blame/blame.h"

namespace lowbit {

std::optional<Blame> Blame::of(const Recorder&, const Recording&, const Cancelled&) {
    return {};
}
std::optional<Blame> Blame::of(const Program&, std::span<const Grid>, const Cancelled&) {
    return {};
}

} // namespace lowbit
