#pragma once

#include "ui/parts/widgets.h"
#include "ui/search/search_state.h"

namespace lowbit {

/// A bar that says what is right or wrong in the steps of a user's own solver. The bar is visible
/// while those steps are shown.
class ReplayBar : public QFrame {
    Q_OBJECT

public:
    /// Each action becomes a button. With no actions, as in a presentation, a log gets only a
    /// heading.
    ReplayBar(SearchState& state, const QList<QAction*>& actions);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void refresh();
    void describeLog(const Replay& replay);
    void describeRun(const RecordedRun& run);

    SearchState* state_;
    bool presents_;
    QLabel* heading_ = makeLabel();
    QLabel* name_ = makeLabel({}, Tone::Muted);
    QLabel* finding_ = makeLabel();
    QLabel* remark_ = makeLabel({}, Tone::Muted);
    QWidget* text_;
};

} // namespace lowbit
