#include "types.h"

#include <algorithm>
#include <array>
#include <numeric>
#include <ranges>

namespace lowbit::tracer {
namespace {

using dwarf::Entry;
using dwarf::Key;
using dwarf::Tag;
using Kind = Type::Kind;

struct LibraryType {
    std::string_view start; ///< The start of the type's name.
    Kind kind;
    bool isMap = false;
};

constexpr std::array libraryTypes{
    LibraryType{"vector<bool,", Kind::BitVector},
    LibraryType{"vector<", Kind::Vector},
    LibraryType{"basic_string<char,", Kind::String},
    LibraryType{"bitset<", Kind::Bitset},
    LibraryType{"deque<", Kind::Deque},
    LibraryType{"list<", Kind::List},
    LibraryType{"set<", Kind::Tree},
    LibraryType{"multiset<", Kind::Tree},
    LibraryType{"map<", Kind::Tree, true},
    LibraryType{"multimap<", Kind::Tree, true},
    LibraryType{"unordered_set<", Kind::HashTable},
    LibraryType{"unordered_multiset<", Kind::HashTable},
    LibraryType{"unordered_map<", Kind::HashTable, true},
    LibraryType{"unique_ptr<", Kind::Pointer},
    LibraryType{"shared_ptr<", Kind::Pointer},
};

/// Returns the type of the template argument or data member at this position.
const Entry* typeOfChild(const Entry& entry, Tag tag, int position = 0) {
    for (const Entry* child : entry.children)
        if (child->tag == tag && !child->own(Key::Declaration) && position-- == 0)
            return child->entry(Key::Type);
    return nullptr;
}

Type baseType(const Entry& entry) {
    enum Encoding : std::uint8_t {
        Boolean = 2,
        Real = 4,
        Signed = 5,
        SignedChar = 6,
        UnsignedChar = 8
    };
    const std::uint64_t encoding = entry.number(Key::Encoding);
    const std::size_t size = entry.number(Key::ByteSize);
    Kind kind = Kind::Integer;
    if (size > 8)
        kind = Kind::Other;
    else if (encoding == Boolean)
        kind = Kind::Boolean;
    else if (encoding == Real)
        kind = Kind::Real;
    else if (encoding == SignedChar || encoding == UnsignedChar)
        kind = Kind::Character;
    const bool isSigned =
        encoding == Signed || encoding == SignedChar || entry.tag == Tag::Enumeration;
    return {kind, entry.name(), size, std::max<std::size_t>(size, 1), isSigned};
}

} // namespace

const Type* Types::of(const Entry* entry) {
    if (!entry)
        return unknown_;
    if (const auto found = ofEntry_.find(entry); found != ofEntry_.end())
        return found->second;
    const Type* type = make(*entry);
    return ofEntry_[entry] = type;
}

const Type* Types::make(const Entry& entry) {
    switch (entry.tag) {
    case Tag::BaseType:
    case Tag::Enumeration:
        return entry.name() == "char" ? character_ : add(baseType(entry));
    case Tag::Typedef:
        if (entry.name() == "__int8_t" || entry.name() == "__uint8_t")
            return add({Kind::Integer, entry.name(), 1, 1, entry.name() == "__int8_t"});
        [[fallthrough]];
    case Tag::Const:
    case Tag::Volatile:
    case Tag::Restrict:
        return of(entry.entry(Key::Type));
    case Tag::Pointer: {
        const Type* target = of(entry.entry(Key::Type));
        // Clang does not give the length of the rows in a parameter such as `int board[n][n]`.
        const bool lacksLength =
            target->kind == Kind::Array && target->count == 0 && !target->isVariable;
        return pointerTo(lacksLength ? arrayOf(target->element, puzzle::size) : target,
                         Kind::Pointer);
    }
    case Tag::Reference:
    case Tag::RvalueReference:
        return pointerTo(of(entry.entry(Key::Type)), Kind::Reference);
    case Tag::Array:
        return makeArray(entry);
    case Tag::Class:
    case Tag::Structure:
    case Tag::Union:
        return entry.isFromLibrary() ? makeLibraryType(entry) : makeRecord(entry);
    default:
        return unknown_;
    }
}

const Type* Types::arrayOf(const Type* element, std::size_t count) {
    const Type*& array = arrays_[{element, count}];
    if (!array)
        array = add({.kind = Kind::Array,
                     .size = count * element->size,
                     .alignment = element->alignment,
                     .element = element,
                     .count = count,
                     .isVariable = element->isVariable});
    return array;
}

const Type* Types::pointerTo(const Type* element, Kind kind) {
    const Type*& pointer = pointers_[{element, kind}];
    if (!pointer)
        pointer =
            add({.kind = kind, .size = 8, .element = element, .isVariable = element->isVariable});
    return pointer;
}

const Type* Types::makeArray(const Entry& entry) {
    const Type* type = of(entry.entry(Key::Type));
    for (const Entry* child : std::views::reverse(entry.children)) {
        const dwarf::Attribute* last = child->own(Key::UpperBound);
        const dwarf::Attribute* length = last ? last : child->own(Key::Count);
        if (length && (length->isReference || !length->bytes.empty()))
            type = add({.kind = Kind::Array, .element = type, .bound = child, .isVariable = true});
        else
            type = arrayOf(type, length ? length->number + (last ? 1 : 0) : 0);
    }
    return type;
}

const Type* Types::inCall(const Type* type, dwarf::FrameBase frame) {
    if (!type->isVariable)
        return type;
    const Type* element = inCall(type->element, frame);
    if (type->kind != Kind::Array)
        return pointerTo(element, type->kind);
    if (!type->bound)
        return arrayOf(element, type->count);
    const dwarf::Attribute* last = type->bound->own(Key::UpperBound);
    const dwarf::Attribute* length = last ? last : type->bound->own(Key::Count);
    const std::size_t count =
        (length->entry ? memory::pointerAt(evaluate(length->entry->bytes(Key::Location), frame))
                       : evaluate(length->bytes, frame)) +
        (last ? 1 : 0);
    constexpr std::size_t longestArray = 1 << 16; // A larger length has not been stored yet.
    return count <= longestArray ? arrayOf(element, count) : unknown_;
}

const Type* Types::makeRecord(const Entry& entry) {
    Type* record = add({Kind::Record, entry.name(), entry.number(Key::ByteSize), 1});
    ofEntry_[&entry] = record; // A field may point to the record's own type.
    for (const Entry* child : entry.children) {
        if ((child->tag != Tag::Member && child->tag != Tag::Inheritance) ||
            child->own(Key::Declaration) || child->own(Key::BitSize))
            continue;
        const Type* type = of(child->entry(Key::Type));
        const std::size_t offset = child->number(Key::MemberOffset);
        std::string_view name = child->name();
        record->alignment = std::max(record->alignment, type->alignment);
        if (name.starts_with("__")) // GCC names a lambda's captures in this way.
            name.remove_prefix(2);
        if (name.empty() && type->kind == Kind::Record) {
            for (const Type::Field& field : type->fields)
                record->fields.push_back({field.name, offset + field.offset, field.type});
        } else if (name.empty() ? type->kind != Kind::Other : !name.starts_with("_vptr")) {
            record->fields.push_back({name.empty() ? "base" : name, offset, type});
        }
    }
    return record;
}

const Type* Types::makeLibraryType(const Entry& entry) {
    const std::string_view name = entry.name();
    if (name.starts_with("pair<"))
        return makeRecord(entry);
    for (const std::string_view wrapper : {"array<", "stack<", "queue<", "priority_queue<"})
        if (name.starts_with(wrapper))
            return of(typeOfChild(entry, Tag::Member));
    Type* type = add({.name = name.substr(0, name.find('<')), .size = entry.number(Key::ByteSize)});
    type->alignment = std::gcd(type->size, type->alignment);
    const auto* row = std::ranges::find_if(
        libraryTypes, [&](const LibraryType& known) { return name.starts_with(known.start); });
    if (row == libraryTypes.end())
        return type;
    ofEntry_[&entry] = type;
    if (row->kind == Kind::String) // Clang leaves out the description of this class.
        type->size = 32;
    if (type->size == 0 || (row->kind == Kind::Bitset && type->size > 8))
        return type;
    type->kind = row->kind;
    type->element =
        row->kind == Kind::String ? character_ : of(typeOfChild(entry, Tag::TemplateType));
    if (row->kind == Kind::Pointer && type->element->kind == Kind::Array &&
        type->element->count == 0)
        type->element = type->element->element; // This is a std::unique_ptr<T[]>.
    if (row->isMap)
        type->mapped = of(typeOfChild(entry, Tag::TemplateType, 1));
    return type;
}

} // namespace lowbit::tracer
