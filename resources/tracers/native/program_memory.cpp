#include "program_memory.h"

#include <algorithm>
#include <array>
#include <bit>
#include <map>
#include <sys/mman.h>
#include <vector>

// These are glibc's own names for the functions that this file replaces.
extern "C" {
void* __libc_malloc(std::size_t size);
void* __libc_calloc(std::size_t count, std::size_t size);
void* __libc_realloc(void* block, std::size_t size);
void __libc_free(void* block);
}

namespace lowbit::tracer::memory {

volatile bool inTracer = false;
Range stack;

namespace {

/// The tracer's own heap. The size of each block is a power of two, and the exponent is stored
/// before the block. Freed blocks of each size form a linked list.
class OwnHeap {
public:
    bool owns(const void* block) const { return range_.contains(reinterpret_cast<Address>(block)); }

    void* allocate(std::size_t size) {
        if (range_.size() == 0)
            reserve();
        const auto exponent = static_cast<std::size_t>(std::bit_width(size + headerSize - 1));
        if (const Address block = freed_[exponent]) {
            freed_[exponent] = load(block);
            return pointerTo(block);
        }
        const Address block = next_ + headerSize;
        next_ += Address{1} << std::max<std::size_t>(exponent, 5);
        if (next_ > range_.end)
            return nullptr;
        std::memcpy(pointerTo(block - headerSize), &exponent, sizeof exponent);
        return pointerTo(block);
    }

    void release(void* pointer) {
        const auto block = reinterpret_cast<Address>(pointer);
        Address& first = freed_[load(block - headerSize)];
        std::memcpy(pointer, &first, sizeof first);
        first = block;
    }

private:
    static constexpr std::size_t headerSize = 16;
    static constexpr std::size_t capacity = std::size_t{1} << 30;

    void reserve() {
        void* start = mmap(nullptr, capacity, PROT_READ | PROT_WRITE,
                           MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
        next_ = reinterpret_cast<Address>(start);
        range_ = start == MAP_FAILED ? Range{} : Range{next_, next_ + capacity};
    }

    Range range_;
    Address next_ = 0;
    std::array<Address, 65> freed_{};
};

struct ProgramMemory {
    void (*onFree)(Range, bool);
    std::vector<Range> segments{};
    std::map<Address, Address> startOfBlockEndingAt{};
};

constinit OwnHeap ownHeap;
ProgramMemory* watched = nullptr;

void* noteBlock(void* block, std::size_t size) {
    if (watched && block && size > 0) {
        const auto start = reinterpret_cast<Address>(block);
        inTracer = true;
        watched->startOfBlockEndingAt[start + size] = start;
        inTracer = false;
    }
    return block;
}

void forgetBlock(void* pointer, bool isMoving) {
    const Range block = watched ? blockAt(reinterpret_cast<Address>(pointer)) : Range{};
    if (block.size() == 0)
        return;
    inTracer = true;
    watched->onFree(block, isMoving);
    watched->startOfBlockEndingAt.erase(block.end);
    inTracer = false;
}

} // namespace

void startWatching(void (*onFree)(Range, bool)) {
    watched = new ProgramMemory{onFree};
}

void stopWatching() {
    watched = nullptr;
}

void addSegment(Range segment) {
    watched->segments.push_back(segment);
}

Range blockAt(Address address) {
    const auto found = watched->startOfBlockEndingAt.upper_bound(address);
    const bool isInside = found != watched->startOfBlockEndingAt.end() && found->second <= address;
    return isInside ? Range{found->second, found->first} : Range{};
}

std::size_t bytesAt(Address address) {
    if (stack.contains(address))
        return stack.end - address;
    for (const Range segment : watched->segments)
        if (segment.contains(address))
            return segment.end - address;
    const Range block = blockAt(address);
    return block.size() == 0 ? 0 : block.end - address;
}

extern "C" void* malloc(std::size_t size) noexcept {
    return inTracer ? ownHeap.allocate(size) : noteBlock(__libc_malloc(size), size);
}

extern "C" void* calloc(std::size_t nmemb, std::size_t size) noexcept {
    void* block = __libc_calloc(nmemb, size);
    return inTracer ? block : noteBlock(block, nmemb * size);
}

extern "C" void* realloc(void* ptr, std::size_t size) noexcept {
    forgetBlock(ptr, true);
    return noteBlock(__libc_realloc(ptr, size), size);
}

extern "C" void free(void* ptr) noexcept {
    if (ownHeap.owns(ptr))
        return ownHeap.release(ptr);
    if (!inTracer)
        forgetBlock(ptr, false);
    __libc_free(ptr);
}

} // namespace lowbit::tracer::memory
