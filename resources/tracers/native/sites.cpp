#include "sites.h"

#include <algorithm>
#include <array>
#include <sys/mman.h>

namespace lowbit::tracer {
namespace {

using Instruction = std::array<std::uint8_t, 5>;
constexpr Instruction noOperation{0x0f, 0x1f, 0x44, 0, 0};

void putInstruction(Address address, const Instruction& instruction) {
    std::memcpy(pointerTo(address), instruction.data(), instruction.size());
}

} // namespace

bool unlockSites() {
    constexpr Address pageSize = 4096;
    Range code{~Address{0}, 0};
    for (SiteIndex index = 1; index < lowbitSiteCount; ++index) {
        const Address address = lowbitSites[index].address;
        code = {std::min(code.start, address - 2 * sizeof(Instruction)),
                std::max(code.end, address + sizeof(Instruction))};
    }
    code.start -= code.start % pageSize;
    return mprotect(pointerTo(code.start), code.size(), PROT_READ | PROT_WRITE | PROT_EXEC) == 0;
}

void switchSite(SiteIndex index, bool on) {
    const Site& site = lowbitSites[index];
    const std::uint32_t distance = site.stub - site.address - std::uint32_t{sizeof(Instruction)};
    Instruction jump{0xe9};
    std::memcpy(&jump[1], &distance, sizeof distance);
    putInstruction(site.address, on ? jump : noOperation);
}

void removePlace(SiteIndex index) {
    const Site& site = lowbitSites[index];
    if (site.kind != SiteKind::Line || site.readOnly)
        return;
    putInstruction(site.address - sizeof(Instruction), noOperation);
    putInstruction(site.address - 2 * sizeof(Instruction), noOperation);
}

} // namespace lowbit::tracer
