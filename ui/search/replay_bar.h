#pragma once

#include "ui/search/search_state.h"

#include <QFrame>

namespace lowbit {

/// A bar that says what is right or wrong in a log, which is the list of steps that a user's own
/// solver printed. The bar is visible while the log is shown.
class ReplayBar : public QFrame {
    Q_OBJECT

public:
    /// Each action becomes a button. With no actions, as in a presentation, only the heading shows.
    ReplayBar(SearchState& state, const QList<QAction*>& actions);
};

} // namespace lowbit
