#pragma once

#include <functional>

namespace lowbit {

/// Long work asks this now and then, and gives up once it answers true.
using Cancelled = std::function<bool()>;

inline bool neverCancelled() {
    return false;
}

} // namespace lowbit
