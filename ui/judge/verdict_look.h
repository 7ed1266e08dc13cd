#pragma once

#include "core/judge/report.h"
#include "ui/parts/widgets.h"

namespace lowbit {

/// How a verdict is shown. Each verdict has its own mark, so nobody needs to tell colours apart.
struct VerdictLook {
    QString mark;
    Tone tone;

    static VerdictLook of(Report::Verdict verdict) {
        const std::array<VerdictLook, 4> looks{{{"✓ ", Tone::Success},
                                                {"◷ ", Tone::Warning},
                                                {"✗ ", Tone::Danger},
                                                {"! ", Tone::Warning}}};
        return looks.at(static_cast<std::size_t>(verdict));
    }
};

} // namespace lowbit
