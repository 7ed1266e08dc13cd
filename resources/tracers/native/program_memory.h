#pragma once

#include <cstdint>
#include <cstring>

namespace lowbit::tracer {

using Address = std::uint64_t;

/// The addresses from `start` up to, but not including, `end`.
struct Range {
    Address start = 0;
    Address end = 0;

    std::size_t size() const { return end - start; }
    bool contains(Address address) const { return start <= address && address < end; }
    bool overlaps(Range other) const { return start < other.end && other.start < end; }
};

inline void* pointerTo(Address address) {
    return reinterpret_cast<void*>(address);
}

/// Returns the number of up to eight bytes at the address. The address must be readable.
inline std::uint64_t load(Address address, std::size_t size = 8) {
    std::uint64_t value = 0;
    // A constant size makes each of the common cases a single instruction.
    if (size == 1)
        std::memcpy(&value, pointerTo(address), 1);
    else if (size == 4)
        std::memcpy(&value, pointerTo(address), 4);
    else if (size >= 8)
        std::memcpy(&value, pointerTo(address), 8);
    else
        std::memcpy(&value, pointerTo(address), size);
    return value;
}

/// Knows which memory the program owns, so that the tracer never follows an invalid pointer.
namespace memory {

/// Whether the tracer's own code is running. Its allocations then come from a separate heap, so the
/// program gets the same blocks with and without the detailed events.
extern volatile bool inTracer;
/// The part of the program's stack that is in use.
extern Range stack;

/// Starts to note the program's allocations. `onFree` is called just before a block is freed,
/// or is moved by realloc().
void startWatching(void (*onFree)(Range block, bool isMoving));
void stopWatching();
/// Notes a part of the program's file that is loaded, which holds constants or global variables.
void addSegment(Range segment);

/// Returns the allocated block that holds the address, or an empty range.
Range blockAt(Address address);
/// Returns how many bytes can be read from this address on.
std::size_t bytesAt(Address address);
inline bool isReadable(Address address, std::size_t size) {
    return bytesAt(address) >= size;
}
/// Returns the pointer that is stored at the address, or 0 if the address is invalid.
inline Address pointerAt(Address address) {
    return isReadable(address, 8) ? load(address) : 0;
}

} // namespace memory
} // namespace lowbit::tracer
