#pragma once

#include "sites.h"
#include "types.h"

namespace lowbit::tracer {

/// A value in the program's memory.
struct Value {
    const Type* type = nullptr;
    Address address = 0;

    Range range() const { return {address, address + type->size}; }
};

struct Variable {
    std::string_view name;
    const Type* type;
    std::string_view location; ///< An expression for dwarf::evaluate().
    Line line;                 ///< The line of the declaration. It is 0 for a parameter.
    std::vector<Range> scope;  ///< The code that can use the variable. It is empty for all code.
    bool isParameter;

    bool isInScopeAt(SiteIndex place) const;
};

/// One of the learner's functions.
struct Function {
    std::string_view name;
    Range code;
    const Type* result;   ///< It is null if the function returns nothing.
    Address baseAboveRbp; ///< The distance from rbp to the base of the variables' locations.
    std::vector<Variable> variables{}; ///< A variable comes after any variable that it hides.
};

/// The functions and variables of the learner's file.
class Symbols {
public:
    Symbols();

    const std::vector<Variable>& globals() const { return globals_; }
    /// Returns null if the code is from a library, or was written by the compiler.
    const Function* functionAt(Address code) const;
    Value valueOf(const Variable& variable, dwarf::FrameBase frame = {}) {
        return {types_.inCall(variable.type, frame), evaluate(variable.location, frame)};
    }

private:
    void addFunction(const dwarf::Entry& entry);
    void addVariables(const dwarf::Entry& block, const std::vector<Range>& scope,
                      Function* function);

    dwarf::File file_;
    Types types_;
    std::vector<Variable> globals_;
    std::map<Address, Function> functionEndingAt_;
};

} // namespace lowbit::tracer
