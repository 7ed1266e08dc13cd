#pragma once

#include "symbols.h"

#include <optional>

// These functions know how libstdc++ lays out its containers. They check each pointer before they
// follow it, because a container may not be constructed yet, or may be destroyed already. The value
// itself must be readable.
namespace lowbit::tracer {

/// Elements that lie one after another in memory.
struct Sequence {
    const Type* element = nullptr;
    Address start = 0;
    std::size_t count = 0;

    Value operator[](std::size_t index) const { return {element, start + index * element->size}; }
    Range range() const { return {start, start + count * element->size}; }
};

/// Returns the elements of an array, vector or string. For a pointer, it returns all the elements
/// that can be read there.
std::optional<Sequence> sequenceOf(Value value);

/// Returns the addresses of the first elements of a deque, list, tree or hash table.
std::optional<std::vector<Address>> linkedElementsOf(Value value, std::size_t most);

/// Returns the distance from a map's key to its value.
std::size_t mappedOffset(const Type& map);

/// The elements of a std::vector<bool>.
struct Bits {
    Address words = 0;
    std::size_t count = 0;
};
std::optional<Bits> bitsOf(Value value);

} // namespace lowbit::tracer
