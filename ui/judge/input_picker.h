#pragma once

#include "ui/judge/solver_session.h"

#include <QComboBox>

namespace lowbit {

/// Shows how the current solver takes its puzzles, and lets the person choose another form.
class InputPicker : public QComboBox {
    Q_OBJECT

public:
    explicit InputPicker(SolverSession& session);
};

} // namespace lowbit
