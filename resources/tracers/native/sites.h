#pragma once

#include "core/recording/native_site.h"
#include "program_memory.h"

// The traced program defines these names.
extern "C" {
extern const lowbit::Site lowbitSites[];
extern const std::uint32_t lowbitSiteCount;
extern const std::uint32_t lowbitSourceFile;
extern std::uint32_t lowbitPlace;
}

namespace lowbit::tracer {

/// An index into lowbitSites.
using SiteIndex = std::uint32_t;
using Line = std::uint32_t;

/// The program's registers at a site, as hook.s has saved them.
struct Registers {
    std::uint64_t rax, rcx, rdx;
    Address address; ///< The memory that the instruction uses, or the first argument of a call.
    Address rbp;
    std::uint64_t others[5];
    Address rsp;
};

/// Makes the program's code writable, as the next two functions need. Returns whether that worked.
bool unlockSites();
void switchSite(SiteIndex index, bool on);
/// Removes the instruction before a Line site that sets lowbitPlace.
void removePlace(SiteIndex index);

} // namespace lowbit::tracer
