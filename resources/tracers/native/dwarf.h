#pragma once

#include "program_memory.h"

#include <deque>
#include <string_view>
#include <unordered_map>
#include <vector>

/// Reads the debugging information in the running program's own file. The format is DWARF 4, and
/// the numbers in this file are from chapter 7 of its standard.
namespace lowbit::tracer::dwarf {

enum class Tag : std::uint16_t {
    Array = 0x01,
    Class = 0x02,
    Enumeration = 0x04,
    Parameter = 0x05,
    Block = 0x0b,
    Member = 0x0d,
    Pointer = 0x0f,
    Reference = 0x10,
    Unit = 0x11,
    Structure = 0x13,
    Typedef = 0x16,
    Union = 0x17,
    Inheritance = 0x1c,
    Subrange = 0x21,
    BaseType = 0x24,
    Const = 0x26,
    Function = 0x2e,
    TemplateType = 0x2f,
    Variable = 0x34,
    Volatile = 0x35,
    Restrict = 0x37,
    Namespace = 0x39,
    RvalueReference = 0x42,
};

enum class Key : std::uint16_t {
    Location = 0x02,
    Name = 0x03,
    ByteSize = 0x0b,
    BitSize = 0x0d,
    LowPc = 0x11,
    HighPc = 0x12,
    UpperBound = 0x2f,
    AbstractOrigin = 0x31,
    Artificial = 0x34,
    Count = 0x37,
    MemberOffset = 0x38,
    File = 0x3a,
    Line = 0x3b,
    Declaration = 0x3c,
    Encoding = 0x3e,
    FrameBase = 0x40,
    Specification = 0x47,
    Type = 0x49,
    Ranges = 0x55,
};

struct Entry;

struct Attribute {
    Key key{};
    std::uint64_t number = 0;
    std::string_view bytes{}; ///< A text, or an expression for evaluate().
    bool isReference = false;
    const Entry* entry = nullptr; ///< The entry that a reference refers to.
};

/// The description of one function, variable, type or other part of the program.
struct Entry {
    Tag tag{};
    const Entry* parent = nullptr;
    std::vector<Attribute> attributes{};
    std::vector<const Entry*> children{};

    const Attribute* own(Key key) const;
    /// Returns the attribute from this entry, or else from the declaration that it completes.
    const Attribute* find(Key key) const;
    std::uint64_t number(Key key) const;
    std::string_view bytes(Key key) const;
    const Entry* entry(Key key) const;
    /// Returns whether the entry is declared in a namespace of the standard library.
    bool isFromLibrary() const;
    std::string_view name() const { return bytes(Key::Name); }
};

class File {
public:
    /// Reads the running program. It also tells memory::addSegment() where the program is loaded.
    File();

    const std::deque<Entry>& entries() const { return entries_; }
    /// Returns the addresses of the code of a function or block.
    std::vector<Range> codeOf(const Entry& entry) const;

private:
    void readEntries();

    std::unordered_map<std::string_view, std::string_view> sections_;
    std::deque<Entry> entries_;
};

/// The registers that locate the variables of one call.
struct FrameBase {
    Address rbp = 0;
    Address base = 0;
};

/// Returns the address or number that the expression computes, or 0 if that is not possible.
std::uint64_t evaluate(std::string_view expression, FrameBase frame);

} // namespace lowbit::tracer::dwarf
