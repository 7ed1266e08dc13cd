#pragma once

#include "core/search/propagation.h"

#include <QStringListModel>
#include <QWidget>

namespace lowbit {

/// Shows arc consistency at work, as two lists: the arcs that wait in the queue, and the revisions
/// that have been made.
class QueueView : public QWidget {
    Q_OBJECT

public:
    QueueView();

    /// Shows the state after the first `done` revisions.
    void setPropagation(const Propagation& propagation, std::size_t done);

private:
    QStringListModel waiting_;
    QStringListModel revised_;
};

} // namespace lowbit
