#pragma once

#include "dwarf.h"
#include "puzzle.h"

#include <map>

namespace lowbit::tracer {

/// What the tracer knows about one of the program's types.
struct Type {
    enum class Kind : std::uint8_t {
        Other,
        Integer,
        Character,
        Boolean,
        Real,
        Bitset,
        Pointer,
        Reference,
        Record,
        Array,
        // The rest are the containers of libstdc++.
        Vector,
        String,
        BitVector,
        Deque,
        List,
        Tree,      ///< std::set, std::map and their relatives.
        HashTable, ///< std::unordered_set, std::unordered_map and their relatives.
    };
    struct Field {
        std::string_view name;
        std::size_t offset;
        const Type* type;
    };

    Kind kind = Kind::Other;
    std::string_view name{};
    std::size_t size = 0;
    std::size_t alignment = 8;
    bool isSigned = false;
    const Type* element = nullptr; ///< What a container holds or a pointer points to. A map's key.
    const Type* mapped = nullptr;  ///< A map's value.
    std::size_t count = 0;         ///< The length of an array.
    /// The entry that says where the length of a variable-length array is stored.
    const dwarf::Entry* bound = nullptr;
    bool isVariable =
        false; ///< The type is a variable-length array, or is made from such an array.
    std::vector<Field> fields{};

    bool isWholeNumber() const { return kind == Kind::Integer || kind == Kind::Character; }
    /// Returns whether the trace shows a value of this type as an object with a number.
    bool isObject() const { return kind >= Kind::Record; }
};

/// Makes each Type once, so two types are equal exactly if their addresses are equal.
class Types {
public:
    const Type* of(const dwarf::Entry* entry);
    /// Returns the type with the lengths that its variable-length arrays have in this call.
    const Type* inCall(const Type* type, dwarf::FrameBase frame);
    /// Turns a pointer into a reference, which never stands for an array.
    const Type* referenceFor(const Type* pointer) {
        return pointer->element ? pointerTo(pointer->element, Type::Kind::Reference) : pointer;
    }

private:
    Type* add(Type type) { return &all_.emplace_back(std::move(type)); }
    const Type* make(const dwarf::Entry& entry);
    const Type* arrayOf(const Type* element, std::size_t count);
    const Type* pointerTo(const Type* element, Type::Kind kind);
    const Type* makeArray(const dwarf::Entry& entry);
    const Type* makeRecord(const dwarf::Entry& entry);
    const Type* makeLibraryType(const dwarf::Entry& entry);

    std::deque<Type> all_;
    std::unordered_map<const dwarf::Entry*, const Type*> ofEntry_;
    std::map<std::pair<const Type*, std::size_t>, const Type*> arrays_;
    std::map<std::pair<const Type*, Type::Kind>, const Type*> pointers_;
    const Type* unknown_ = add({.name = "unknown"});
    const Type* character_ =
        add({.kind = Type::Kind::Character, .size = 1, .alignment = 1, .isSigned = true});
};

} // namespace lowbit::tracer
