// The part of the class Objects that turns the program's values into the trace's words.

#include "objects.h"

#include <algorithm>
#include <bit>

namespace lowbit::tracer {
namespace {

using Kind = Type::Kind;

/// A flat board of 16 by 16 must fit, even with a spare row and column.
constexpr std::size_t mostElements = 300;
constexpr int deepestObject = 6;

/// Returns how many elements of this type to show. A list of large arrays is cut short sooner.
std::size_t mostElementsOf(const Type& element) {
    constexpr std::size_t mostBytes = 1 << 15;
    return std::clamp<std::size_t>(mostBytes / std::max<std::size_t>(element.size, 1),
                                   puzzle::size + 1, mostElements);
}

std::string realWord(const Type& type, std::uint64_t bits) {
    std::array<char, 32> text;
    const float single = std::bit_cast<float>(static_cast<std::uint32_t>(bits));
    char* end = type.size == sizeof single
                    ? std::to_chars(text.begin(), text.end(), single).ptr
                    : std::to_chars(text.begin(), text.end(), std::bit_cast<double>(bits)).ptr;
    return '?' + std::string(text.data(), end);
}

} // namespace

std::string scalarWord(const Type& type, std::uint64_t bits) {
    if (type.kind == Kind::Other || type.kind > Kind::Bitset)
        return '?' + percentEncoded(type.name);
    const std::size_t unused = 64 - 8 * type.size;
    bits = bits << unused >> unused;
    if (type.kind == Kind::Boolean)
        return bits != 0 ? "true" : "false";
    if (type.kind == Kind::Real)
        return realWord(type, bits);
    if (type.kind == Kind::Character && bits >= ' ' && bits <= '~')
        return '\'' + percentEncoded(std::string(1, static_cast<char>(bits)));
    return type.isSigned ? std::to_string(static_cast<std::int64_t>(bits << unused) >> unused)
                         : std::to_string(bits);
}

std::string Objects::wordFor(Value value, int depth) {
    const Type& type = *value.type;
    if (!memory::isReadable(value.address, std::max<std::size_t>(type.size, 1)))
        return "?invalid";
    if (type.kind == Kind::Reference)
        return wordFor({type.element, load(value.address)}, depth);
    if (type.kind == Kind::Pointer)
        return wordForPointer(value, depth);
    if (type.kind == Kind::Array)
        return wordForObject({value.address, type.element, true}, type.count, depth);
    if (type.isObject())
        return wordForObject({value.address, &type, false}, 0, depth);
    return scalarWord(type, load(value.address, type.size));
}

std::string Objects::wordForPointer(Value pointer, int depth) {
    if (load(pointer.address) == 0)
        return "null";
    const std::optional<Sequence> target = sequenceOf(pointer);
    if (!target || target->count == 0)
        return target ? "?invalid" : "?pointer";
    const Type& element = *target->element;
    const Identity array{target->start, &element, true};
    const bool isBlock = memory::blockAt(target->start).start == target->start;
    if (objects_.contains(array) || (isBlock && target->count > 1))
        return wordForObject(array, target->count, depth);
    if (element.kind == Kind::Array)
        return wordForObject(array, std::min<std::size_t>(target->count, puzzle::size), depth);
    if (element.isObject())
        return wordFor((*target)[0], depth);
    if (element.kind == Kind::Character) {
        const auto* start = static_cast<const char*>(pointerTo(target->start));
        return '\'' +
               percentEncoded({start, strnlen(start, std::min(target->count, mostElements))});
    }
    return wordForObject(array, 1, depth);
}

std::string Objects::wordForObject(Identity identity, std::size_t count, int depth) {
    auto found = objects_.find(identity);
    if (found == objects_.end()) {
        if (depth > deepestObject)
            return "?...";
        found = objects_.emplace(identity, Object{identity, ++objectCount_, count, depth}).first;
        update(found->second);
    } else if (Object& object = found->second; depth < object.depth) {
        object.depth = depth; // More of the objects behind this object can be shown now.
        markStale(object);
    }
    return '@' + std::to_string(found->second.number);
}

std::string Objects::element(Object& object, Value value, Meaning meaning, const std::string& key) {
    if (!value.type->isObject() && value.type->kind != Kind::Other)
        addSlots(object, value.range(), meaning, key);
    if (value.type->kind == Kind::Reference) {
        const Value target{value.type->element, load(value.address)};
        if (memory::isReadable(target.address, target.type->size))
            return element(object, target, Meaning::Nothing);
    }
    return ' ' + wordFor(value, object.depth + 1);
}

std::optional<std::string> Objects::contentOf(Object& object) {
    const Value value{object.identity.type, object.identity.address};
    const Type& type = *value.type;
    if (!memory::isReadable(value.address,
                            type.size * (object.identity.isArray ? object.count : 1)))
        return {};
    if (object.identity.isArray)
        return listContent(object, {&type, value.address, object.count});
    if (type.kind == Kind::Record) {
        std::string content = "record";
        for (const Type::Field& field : type.fields) {
            const std::string name = percentEncoded(field.name);
            content += ' ' + name +
                       element(object, {field.type, value.address + field.offset}, Meaning::Element,
                               '\'' + name);
        }
        return content;
    }
    const bool isSet = type.kind >= Kind::Tree && !type.mapped;
    addSlots(object, value.range(), isSet ? Meaning::Everything : Meaning::Nothing);
    if (type.kind == Kind::BitVector) {
        const std::optional<Bits> bits = bitsOf(value);
        return bits ? std::optional(bitsContent(object, *bits)) : std::nullopt;
    }
    if (type.kind == Kind::Vector || type.kind == Kind::String) {
        const std::optional<Sequence> elements = sequenceOf(value);
        return elements ? std::optional(listContent(object, *elements)) : std::nullopt;
    }
    const auto elements = linkedElementsOf(value, mostElementsOf(*type.element));
    return elements ? std::optional(linkedContent(object, *elements)) : std::nullopt;
}

std::string Objects::listContent(Object& object, const Sequence& elements) {
    std::string content = "list";
    const std::size_t count = std::min(elements.count, mostElementsOf(*elements.element));
    for (std::size_t index = 0; index < count; ++index)
        content += element(object, elements[index], Meaning::Element, std::to_string(index));
    return content;
}

std::string Objects::bitsContent(Object& object, Bits bits) {
    std::string content = "list";
    const std::size_t count = std::min(bits.count, mostElements);
    addSlots(object, {bits.words, bits.words + (count + 63) / 64 * 8}, Meaning::Bits);
    for (std::size_t index = 0; index < count; ++index)
        content += (load(bits.words + index / 8, 1) >> index % 8 & 1) != 0 ? " true" : " false";
    return content;
}

std::string Objects::linkedContent(Object& object, const std::vector<Address>& elements) {
    const Type& type = *object.identity.type;
    const bool isList = type.kind < Kind::Tree;
    std::string content = isList ? "list" : type.mapped ? "map" : "set";
    for (std::size_t index = 0; index < elements.size(); ++index) {
        const Value value{type.element, elements[index]};
        if (isList) {
            content += element(object, value, Meaning::Element, std::to_string(index));
        } else if (type.mapped) {
            const std::string key = element(object, value, Meaning::Nothing);
            content += key + element(object, {type.mapped, value.address + mappedOffset(type)},
                                     Meaning::Element, key.substr(1));
        } else {
            content += element(object, value, Meaning::Everything);
        }
    }
    return content;
}

} // namespace lowbit::tracer
