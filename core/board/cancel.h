#pragma once

#include <functional>

namespace lowbit {

/// A function that tells a slow computation whether to stop. The computation calls it regularly,
/// and stops early once it returns true.
using Cancelled = std::function<bool()>;

inline bool neverCancelled() {
    return false;
}

} // namespace lowbit
