#include "dwarf.h"

#include <algorithm>
#include <elf.h>
#include <fcntl.h>
#include <span>
#include <sys/mman.h>
#include <unistd.h>

namespace lowbit::tracer::dwarf {
namespace {

/// Takes values from the start of some bytes. After the end, each value is zero or empty.
struct Cursor {
    std::string_view rest;

    std::string_view bytes(std::size_t count) {
        const std::string_view taken = rest.substr(0, count);
        rest.remove_prefix(taken.size());
        return taken;
    }
    std::uint64_t fixed(std::size_t size) {
        const std::string_view taken = bytes(size);
        return load(reinterpret_cast<Address>(taken.data()), taken.size());
    }
    /// Takes a number that has seven bits in each byte (LEB128).
    std::uint64_t variable(bool isSigned = false) {
        std::uint64_t value = 0;
        for (int shift = 7; shift < 64; shift += 7) {
            const std::uint64_t byte = fixed(1);
            value |= (byte & 0x7f) << (shift - 7);
            if (byte < 0x80)
                return isSigned && byte >= 0x40 ? value | ~std::uint64_t{0} << shift : value;
        }
        return value | fixed(1) << 63;
    }
    std::string_view text() {
        const std::string_view taken = bytes(rest.find('\0'));
        bytes(1);
        return taken;
    }
};

enum class Form : std::uint8_t {
    Pointer = 0x01,
    Data2 = 0x05,
    Data4 = 0x06,
    Data8 = 0x07,
    Text = 0x08,
    Block = 0x09,
    Block1 = 0x0a,
    Data1 = 0x0b,
    Flag = 0x0c,
    Signed = 0x0d,
    SharedText = 0x0e,
    Unsigned = 0x0f,
    Block2 = 0x03,
    Block4 = 0x04,
    Reference = 0x13,
    SectionOffset = 0x17,
    Expression = 0x18,
    Present = 0x19,
};

/// The layout that several entries share.
struct Abbreviation {
    Tag tag{};
    bool hasChildren = false;
    std::vector<std::pair<Key, Form>> attributes{};
};

std::unordered_map<std::uint64_t, Abbreviation> readAbbreviations(Cursor cursor) {
    std::unordered_map<std::uint64_t, Abbreviation> all;
    while (const std::uint64_t code = cursor.variable()) {
        Abbreviation& one = all[code];
        one.tag = static_cast<Tag>(cursor.variable());
        one.hasChildren = cursor.fixed(1) != 0;
        while (const std::uint64_t key = cursor.variable())
            one.attributes.emplace_back(static_cast<Key>(key),
                                        static_cast<Form>(cursor.variable()));
        cursor.variable();
    }
    return all;
}

Attribute readAttribute(Key key, Form form, Cursor& cursor, std::string_view texts) {
    switch (form) {
    case Form::Data1:
    case Form::Flag:
        return {key, cursor.fixed(1)};
    case Form::Data2:
        return {key, cursor.fixed(2)};
    case Form::Data4:
    case Form::SectionOffset:
        return {key, cursor.fixed(4)};
    case Form::Data8:
    case Form::Pointer:
        return {key, cursor.fixed(8)};
    case Form::Signed:
    case Form::Unsigned:
        return {key, cursor.variable(form == Form::Signed)};
    case Form::Present:
        return {key, 1};
    case Form::Reference:
        return {.key = key, .number = cursor.fixed(4), .isReference = true};
    case Form::Text:
        return {key, 0, cursor.text()};
    case Form::SharedText:
        return {key, 0, Cursor{texts.substr(std::min(cursor.fixed(4), texts.size()))}.text()};
    case Form::Block1:
        return {key, 0, cursor.bytes(cursor.fixed(1))};
    case Form::Block2:
        return {key, 0, cursor.bytes(cursor.fixed(2))};
    case Form::Block4:
        return {key, 0, cursor.bytes(cursor.fixed(4))};
    case Form::Block:
    case Form::Expression:
        return {key, 0, cursor.bytes(cursor.variable())};
    }
    cursor.rest = {}; // The size of an unknown form is unknown, so nothing after it can be read.
    return {};
}

template <typename Header>
std::span<const Header> headersAt(const char* file, std::size_t offset, std::size_t count) {
    return {reinterpret_cast<const Header*>(file + offset), count};
}

} // namespace

const Attribute* Entry::own(Key key) const {
    const auto found = std::ranges::find(attributes, key, &Attribute::key);
    return found == attributes.end() ? nullptr : &*found;
}

const Attribute* Entry::find(Key key) const {
    if (const Attribute* attribute = own(key))
        return attribute;
    for (const Key link : {Key::AbstractOrigin, Key::Specification})
        if (const Attribute* origin = own(link); origin && origin->entry)
            return origin->entry->find(key);
    return nullptr;
}

std::uint64_t Entry::number(Key key) const {
    const Attribute* attribute = find(key);
    return attribute ? attribute->number : 0;
}

std::string_view Entry::bytes(Key key) const {
    const Attribute* attribute = find(key);
    return attribute ? attribute->bytes : "";
}

const Entry* Entry::entry(Key key) const {
    const Attribute* attribute = find(key);
    return attribute ? attribute->entry : nullptr;
}

bool Entry::isFromLibrary() const {
    if (tag == Tag::Namespace && (name() == "std" || name().starts_with("__")))
        return true;
    const Entry* declaration = entry(Key::Specification);
    const Entry* outer = declaration ? declaration->parent : parent;
    return outer && outer->isFromLibrary();
}

File::File() {
    const int descriptor = open("/proc/self/exe", O_RDONLY);
    const auto size = static_cast<std::size_t>(lseek(descriptor, 0, SEEK_END));
    const void* mapped = mmap(nullptr, size, PROT_READ, MAP_PRIVATE, descriptor, 0);
    close(descriptor);
    if (mapped == MAP_FAILED)
        return;
    const auto* file = static_cast<const char*>(mapped);
    const Elf64_Ehdr& header = headersAt<Elf64_Ehdr>(file, 0, 1).front();
    for (const auto& segment : headersAt<Elf64_Phdr>(file, header.e_phoff, header.e_phnum))
        if (segment.p_type == PT_LOAD)
            memory::addSegment({segment.p_vaddr, segment.p_vaddr + segment.p_memsz});
    const auto sections = headersAt<Elf64_Shdr>(file, header.e_shoff, header.e_shnum);
    const char* names = file + sections[header.e_shstrndx].sh_offset;
    for (const Elf64_Shdr& section : sections)
        sections_[names + section.sh_name] = {file + section.sh_offset, section.sh_size};
    readEntries();
}

void File::readEntries() {
    // The learner's file is the first compilation unit of this version.
    constexpr std::uint64_t version = 4;
    Cursor units{sections_[".debug_info"]};
    Cursor cursor;
    const char* start = nullptr;
    do {
        start = units.rest.data();
        cursor = {units.bytes(units.fixed(4))};
    } while (cursor.fixed(2) != version && !units.rest.empty());
    auto abbreviations = readAbbreviations({sections_[".debug_abbrev"].substr(cursor.fixed(4))});
    cursor.fixed(1);

    const std::string_view texts = sections_[".debug_str"];
    std::unordered_map<std::uint64_t, const Entry*> entryAt;
    std::vector<Entry*> parents;
    while (!cursor.rest.empty()) {
        const auto offset = static_cast<std::uint64_t>(cursor.rest.data() - start);
        const std::uint64_t code = cursor.variable();
        if (code == 0) {
            if (!parents.empty())
                parents.pop_back();
            continue;
        }
        const Abbreviation& layout = abbreviations[code];
        Entry& entry = entries_.emplace_back(Entry{layout.tag});
        entryAt[offset] = &entry;
        for (const auto& [key, form] : layout.attributes)
            entry.attributes.push_back(readAttribute(key, form, cursor, texts));
        if (!parents.empty()) {
            entry.parent = parents.back();
            parents.back()->children.push_back(&entry);
        }
        if (layout.hasChildren)
            parents.push_back(&entry);
    }
    for (Entry& entry : entries_)
        for (Attribute& attribute : entry.attributes)
            if (attribute.isReference)
                attribute.entry = entryAt[attribute.number];
}

std::vector<Range> File::codeOf(const Entry& entry) const {
    if (const Attribute* start = entry.own(Key::LowPc))
        return {{start->number, start->number + entry.number(Key::HighPc)}};
    std::vector<Range> ranges;
    if (const Attribute* offset = entry.own(Key::Ranges)) {
        const Address base = entries_.front().number(Key::LowPc);
        Cursor cursor{sections_.at(".debug_ranges").substr(offset->number)};
        for (Range range; (range = {cursor.fixed(8), cursor.fixed(8)}).end != 0;)
            ranges.push_back({base + range.start, base + range.end});
    }
    return ranges;
}

std::uint64_t evaluate(std::string_view expression, FrameBase frame) {
    enum Operation : std::uint8_t {
        Absolute = 0x03,
        Load = 0x06,
        Add = 0x23,
        Rbp = 0x76,
        Base = 0x91
    };
    std::uint64_t value = 0;
    for (Cursor cursor{expression}; !cursor.rest.empty();) {
        switch (cursor.fixed(1)) {
        case Absolute:
            value = cursor.fixed(8);
            break;
        case Load:
            value = memory::pointerAt(value);
            break;
        case Add:
            value += cursor.variable();
            break;
        case Rbp:
            value = frame.rbp + cursor.variable(true);
            break;
        case Base:
            value = frame.base + cursor.variable(true);
            break;
        default:
            return 0;
        }
    }
    return value;
}

} // namespace lowbit::tracer::dwarf
