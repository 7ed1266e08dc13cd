#pragma once

#include "core/search/step.h"
#include "ui/parts/dialogs.h"

class QLineEdit;

namespace lowbit {

/// The limit for one export of steps, which is about 140 MB of text.
inline constexpr StepCount maxExportedSteps = 10'000'000;

/// The steps from `first` to `last`, both included.
struct StepRange {
    StepCount first = 1;
    StepCount last = 1;
};

/// Reads a step number such as "12130" or "12,130". Returns nothing if the text is not a number.
std::optional<StepCount> stepNumberIn(QString text);

/// Asks which steps to export.
class StepRangeDialog : public FormDialog {
    Q_OBJECT

public:
    /// `length` is the number of steps in the whole search, or endlessSteps if that is not known
    /// yet.
    StepRangeDialog(StepRange suggestion, StepCount length, QWidget* parent);
    /// Returns the range that was entered, or nothing if it is not valid.
    std::optional<StepRange> range() const;

private:
    StepCount length_;
    QLineEdit* first_;
    QLineEdit* last_;
};

} // namespace lowbit
