#pragma once

#include "containers.h"
#include "trace_file.h"

namespace lowbit::tracer {

/// Returns the trace's word for a number, character, boolean or bitset with these bits.
std::string scalarWord(const Type& type, std::uint64_t bits);

/// Knows the arrays, containers and records that the trace has shown, and writes their `o` and `a`
/// events. It notes which memory each object was read from. So after a write, only the objects in
/// that memory must be read again.
class Objects {
public:
    explicit Objects(TraceFile& trace) : trace_(trace) {}

    /// Returns the trace's word for the value. It first writes the `o` events of any new objects.
    std::string wordFor(Value value) { return wordFor(value, 0); }

    void noteWrite(Range memory);
    /// Looks for changes in memory that the program may have written without a site.
    void compare(Range memory);
    /// Writes an `o` event for each object that has changed.
    void writeChanges();
    /// Removes the objects in memory that the program has given up.
    void forget(Range memory);

    void writeRead(Range memory);
    /// Writes the read of the element that this std::vector<bool>::reference stands for.
    void writeBitRead(Address reference);
    void writeKeySearch(Address map);
    /// After this, a read is written even if it repeats the last read.
    void forgetLastRead() { lastRead_ = {}; }

private:
    struct Object;
    /// What it means when the program reads a slot.
    enum class Meaning : std::uint8_t { Nothing, Element, Everything, Bits };
    /// Up to eight bytes that an object's `o` event depends on.
    struct Slot {
        Object* object;
        std::size_t size;
        std::uint64_t bits;
        Meaning meaning;
        std::string key;
    };
    using Slots = std::multimap<Address, Slot>;
    /// An array and a pointer to its start are the same object, so the type of an array's identity
    /// is the type of its elements.
    struct Identity {
        Address address;
        const Type* type;
        bool isArray;
        auto operator<=>(const Identity&) const = default;
    };
    struct Object {
        Identity identity;
        std::uint64_t number;
        std::size_t count; ///< The length of an array.
        int depth;         ///< How many references lead from a variable to the object.
        bool isStale = false;
        std::string content{};
        std::vector<Slots::iterator> slots{};
    };

    std::string wordFor(Value value, int depth);
    std::string wordForPointer(Value pointer, int depth);
    std::string wordForObject(Identity identity, std::size_t count, int depth);
    void update(Object& object);
    /// Returns the words of the `o` event, or nothing if the object is not valid at present.
    std::optional<std::string> contentOf(Object& object);
    std::string listContent(Object& object, const Sequence& elements);
    std::string bitsContent(Object& object, Bits bits);
    std::string linkedContent(Object& object, const std::vector<Address>& elements);
    /// Returns a space and the word for one element, and notes the element's memory.
    std::string element(Object& object, Value value, Meaning meaning, const std::string& key = {});
    void addSlots(Object& object, Range memory, Meaning meaning, const std::string& key = {});
    void removeSlots(Object& object);
    void markStale(Object& object);
    void writeRead(const Object& object, const std::string& key);
    void forEachSlot(Range memory, const auto& visit);

    TraceFile& trace_;
    std::map<Identity, Object> objects_;
    Slots slots_;
    std::vector<Identity> stale_;
    std::uint64_t objectCount_ = 0;
    std::pair<std::uint64_t, std::string> lastRead_;
};

} // namespace lowbit::tracer
