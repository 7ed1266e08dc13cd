#pragma once

#include "ui/code/matrix_view.h"
#include "ui/code/queue_view.h"
#include "ui/commands/commands.h"
#include "ui/search/search_state.h"

#include <QLabel>
#include <QSlider>

namespace lowbit {

/// The views Queue and Matrix, with a slider that goes through the substeps of the shown step (see
/// SearchOptions::substep()).
class SubstepPage : public QWidget {
    Q_OBJECT

public:
    /// If `commands` is null, the page has no buttons.
    SubstepPage(SearchState& state, const Commands* commands);

protected:
    void showEvent(QShowEvent* /*event*/) override { refresh(); }

private:
    void refresh();

    SearchState* state_;
    QueueView* queue_ = new QueueView;
    MatrixView* matrix_ = new MatrixView;
    QLabel* story_;
    QSlider* slider_ = new QSlider(Qt::Horizontal);
    QLabel* position_;
};

} // namespace lowbit
