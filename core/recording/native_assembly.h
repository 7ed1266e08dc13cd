#pragma once

#include <string>
#include <string_view>

namespace lowbit {

/// Adds sites (see native_site.h) and their table to the assembly of a C or C++ program.
///
/// The compiler must have written the assembly for x86-64, without optimisation, with debugging
/// information and without a red zone. `source` is the text of the compiled file, and `fileName` is
/// the name of that file without its folder.
std::string withSites(std::string_view assembly, std::string_view source,
                      std::string_view fileName);

} // namespace lowbit
