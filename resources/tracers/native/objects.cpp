#include "objects.h"

#include <algorithm>
#include <bit>
#include <utility>

namespace lowbit::tracer {

void Objects::forEachSlot(Range memory, const auto& visit) {
    auto slot = slots_.lower_bound(std::max<Address>(memory.start, 7) - 7);
    for (; slot != slots_.end() && slot->first < memory.end; ++slot)
        if (slot->first + slot->second.size > memory.start)
            visit(slot->first, slot->second);
}

void Objects::addSlots(Object& object, Range memory, Meaning meaning, const std::string& key) {
    for (Address address = memory.start; address < memory.end; address += 8) {
        const std::size_t size = std::min<std::size_t>(memory.end - address, 8);
        object.slots.push_back(
            slots_.emplace(address, Slot{&object, size, load(address, size), meaning, key}));
    }
}

void Objects::removeSlots(Object& object) {
    for (const Slots::iterator slot : object.slots)
        slots_.erase(slot);
    object.slots.clear();
}

void Objects::markStale(Object& object) {
    if (!std::exchange(object.isStale, true))
        stale_.push_back(object.identity);
}

void Objects::noteWrite(Range memory) {
    forEachSlot(memory, [&](Address, Slot& slot) { markStale(*slot.object); });
}

void Objects::compare(Range memory) {
    forEachSlot(memory, [&](Address address, Slot& slot) {
        // A stale object may have slots in memory that has been freed.
        if (!slot.object->isStale && load(address, slot.size) != slot.bits)
            markStale(*slot.object);
    });
}

void Objects::writeChanges() {
    for (const Identity& identity : std::exchange(stale_, {}))
        if (const auto found = objects_.find(identity);
            found != objects_.end() && found->second.isStale)
            update(found->second);
}

void Objects::update(Object& object) {
    object.isStale = false;
    removeSlots(object);
    std::optional<std::string> content = contentOf(object);
    if (!content && object.content.empty())
        content = "list";
    if (content && *content != object.content) {
        object.content = std::move(*content);
        trace_.write('o', object.number, object.content);
    }
}

void Objects::forget(Range memory) {
    auto object = objects_.lower_bound({memory.start, nullptr, false});
    while (object != objects_.end() && object->first.address < memory.end) {
        removeSlots(object->second);
        object = objects_.erase(object);
    }
    noteWrite(memory);
}

void Objects::writeRead(const Object& object, const std::string& key) {
    if (lastRead_.first == object.number && lastRead_.second == key)
        return;
    lastRead_ = {object.number, key};
    if (key.empty())
        trace_.write('a', object.number);
    else
        trace_.write('a', object.number, key);
}

void Objects::writeRead(Range memory) {
    forEachSlot(memory, [&](Address, const Slot& slot) {
        if (slot.meaning == Meaning::Element || slot.meaning == Meaning::Everything)
            writeRead(*slot.object, slot.key);
    });
}

void Objects::writeBitRead(Address reference) {
    const Address word = load(reference);
    const auto bit = static_cast<std::size_t>(std::countr_zero(load(reference + 8)));
    forEachSlot({word, word + 1}, [&](Address, const Slot& slot) {
        if (slot.meaning == Meaning::Bits)
            writeRead(*slot.object,
                      std::to_string((word - load(slot.object->identity.address)) * 8 + bit));
    });
}

void Objects::writeKeySearch(Address map) {
    forEachSlot({map, map + 1}, [&](Address, const Slot& slot) { writeRead(*slot.object, {}); });
}

} // namespace lowbit::tracer
