#pragma once

#include <functional>

namespace lowbit {

/// A function that long work calls regularly. The work stops early once it returns true.
using Cancelled = std::function<bool()>;

inline bool neverCancelled() {
    return false;
}

} // namespace lowbit
