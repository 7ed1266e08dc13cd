#include "containers.h"

#include <algorithm>

namespace lowbit::tracer {
namespace {

using Kind = Type::Kind;

std::size_t roundedUp(std::size_t offset, std::size_t alignment) {
    return (offset + alignment - 1) / alignment * alignment;
}

/// Collects the elements of a container that is made of linked nodes.
struct NodeWalk {
    const Type& type;
    std::size_t most;
    std::vector<Address> elements{};
    bool isValid = true;

    /// Adds the element at this offset in a node. Returns whether the walk should go on.
    bool take(Address node, std::size_t offset) {
        const std::size_t size =
            type.mapped ? mappedOffset(type) + type.mapped->size : type.element->size;
        isValid = isValid && memory::isReadable(node, offset + size);
        if (!isValid || elements.size() >= most)
            return false;
        elements.push_back(node + offset);
        return true;
    }

    /// A node holds its colour, its parent, its left child, its right child and its element.
    void tree(Address node, int depth) {
        constexpr int deepestTree = 64;
        isValid = isValid && depth < deepestTree;
        if (node == 0 || !isValid || elements.size() >= most)
            return;
        tree(memory::pointerAt(node + 16), depth + 1);
        if (take(node, 32))
            tree(load(node + 24), depth + 1);
    }

    /// A node begins with the address of the next node.
    void chain(Address node, Address end, std::size_t offset) {
        while (node != end && take(node, offset))
            node = load(node);
    }

    /// A deque has a table of blocks and two iterators. An iterator holds its element, the start
    /// and the end of its block, and the block's place in the table.
    void deque(Address address) {
        const std::size_t blockSize = load(address + 32) - load(address + 24);
        Address blockEnd = load(address + 32);
        Address tableEntry = load(address + 40);
        for (Address next = load(address + 16); next != load(address + 48) && take(next, 0);) {
            next += type.element->size;
            if (next == blockEnd) {
                next = memory::pointerAt(tableEntry += 8);
                blockEnd = next + blockSize;
            }
        }
    }
};

} // namespace

std::optional<Sequence> sequenceOf(Value value) {
    const Type* element = value.type->element;
    if (!element || element->size == 0)
        return {};
    if (value.type->kind == Kind::Array)
        return Sequence{element, value.address, value.type->count};
    const Address start = load(value.address);
    const std::size_t available = memory::bytesAt(start);
    std::size_t bytes = available;
    if (value.type->kind == Kind::Vector)
        bytes = load(value.address + 8) - start;
    else if (value.type->kind == Kind::String)
        bytes = load(value.address + 8);
    else if (value.type->kind != Kind::Pointer)
        return {};
    if (bytes > available)
        return {};
    return Sequence{element, start, bytes / element->size};
}

std::optional<std::vector<Address>> linkedElementsOf(Value value, std::size_t most) {
    NodeWalk walk{*value.type, most};
    if (value.type->kind == Kind::Tree)
        walk.tree(load(value.range().end - 32), 0);
    else if (value.type->kind == Kind::HashTable)
        walk.chain(load(value.range().end - 40), 0, 8);
    else if (value.type->kind == Kind::List)
        walk.chain(load(value.address), value.address, 16);
    else
        walk.deque(value.address);
    return walk.isValid ? std::optional(std::move(walk.elements)) : std::nullopt;
}

std::size_t mappedOffset(const Type& map) {
    return roundedUp(map.element->size, map.mapped->alignment);
}

std::optional<Bits> bitsOf(Value value) {
    const Address words = load(value.address);
    const std::size_t count = (load(value.address + 16) - words) * 8 + load(value.address + 24, 4);
    if (count > memory::bytesAt(words) / 8 * 64)
        return {};
    return Bits{words, count};
}

} // namespace lowbit::tracer
