#pragma once

#include "ui/source/source_stepper.h"
#include "ui/source/source_view.h"

namespace lowbit {

/// Shows the source of a recorded program in Watch mode. It marks the line that has just run and
/// the blamed lines. A click on a line sets or clears a breakpoint.
class RunningSource : public SourceView {
    Q_OBJECT

public:
    explicit RunningSource(SourceStepper& stepper);

private:
    void refresh();

    const SourceStepper* stepper_;
};

} // namespace lowbit
