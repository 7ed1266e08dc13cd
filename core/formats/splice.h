#pragma once

#include "core/formats/changes.h"
#include "core/formats/writer.h"

#include <functional>

namespace lowbit {

struct Spliced {
    QByteArray bytes;
    Losses losses; ///< What the changed puzzles hold and their layouts do not.
};

/// The file with the changes made and every other byte as it was. UTF-16 comes back as UTF-8.
///
/// `records` needs to hold only as much of the file as the changes reach. Changed grids keep their
/// layout unless `gridLayout` names another. The result is read back before it is returned: where
/// it would not give exactly the expected puzzles, as in XML or a program, there is none.
std::optional<Spliced> splice(const QByteArray& source, const Collection& records,
                              const Changes& changes, std::optional<Layout> gridLayout = {});

} // namespace lowbit
