#pragma once

#include "ui/search/search_lab.h"

#include <QFrame>

namespace lowbit {

/// Says what was found in a log, for as long as the log is on show.
class ReplayBar : public QFrame {
    Q_OBJECT

public:
    /// The actions become its buttons. With none, as in a presentation, it has just its heading.
    ReplayBar(SearchLab& lab, const QList<QAction*>& actions);
};

} // namespace lowbit
