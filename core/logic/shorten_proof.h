#pragma once

#include "core/logic/proof.h"

namespace lowbit::classic {

/// Returns a proof by contradiction without its needless lines. Such lines arise because Hypothesis
/// finds several nested proofs (see proof.h) independently of each other. So a nested proof may
/// repeat what an earlier line has already shown, or go on after a contradiction has already
/// appeared.
Proof shortenedProof(const Proof& proof);

} // namespace lowbit::classic
