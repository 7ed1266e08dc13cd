#pragma once

#include "core/logic/proof.h"

namespace lowbit {

/// A proof by contradiction without its detours. Nested proofs are found side by side, so one may
/// show again what is known by the time it is read, or read on past a contradiction.
Proof tightened(const Proof& proof);

} // namespace lowbit
