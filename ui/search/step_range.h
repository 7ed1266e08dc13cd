#pragma once

#include "core/search/step.h"
#include "ui/parts/dialogs.h"

class QLineEdit;

namespace lowbit {

/// About 140 MB of text.
inline constexpr StepCount mostExportedSteps = 10'000'000;

struct StepRange {
    StepCount first = 1;
    StepCount last = 1;
};

/// Reads a step number as people type it, with or without separators.
std::optional<StepCount> stepNumberIn(QString text);

/// Asks for a range of steps.
class StepRangeDialog : public FormDialog {
    Q_OBJECT

public:
    /// `length` is that of the whole search, or endlessSteps until it is known.
    StepRangeDialog(StepRange suggestion, StepCount length, QWidget* parent);
    /// None while the fields hold no valid range.
    std::optional<StepRange> range() const;

private:
    StepCount length_;
    QLineEdit* first_;
    QLineEdit* last_;
};

} // namespace lowbit
