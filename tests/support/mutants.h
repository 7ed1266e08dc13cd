#pragma once

// A "mutant" is a solver into which one fault was put on purpose. Some mutants are harmless: they
// still solve every puzzle. For example, a solver need not check the first row, because the other
// rows, the columns and the boxes together leave no room for a clash there.

#include "tests/support/mutant_solver.h"

#include <span>
#include <string>

namespace lowbit::mutation {

struct Mutant {
    std::string family; ///< The sort of fault, such as "undo".
    std::string fault;
    Solver solver;
};

std::span<const Style> styles();

/// Returns one mutant for each fault that a solver of this style can have.
std::vector<Mutant> mutantsOf(const Style& style);

} // namespace lowbit::mutation
