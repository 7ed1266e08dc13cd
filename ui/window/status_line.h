#pragma once

#include "ui/files/saver.h"
#include "ui/verdict/diagnoser.h"

#include <QLabel>
#include <QStatusBar>

namespace lowbit {

/// What is known of the puzzle on the board, and where it is kept.
class StatusLine : public QStatusBar {
    Q_OBJECT

public:
    StatusLine(const Document& document, const Diagnoser& diagnoser, const Saver& saver);

    /// The hardest technique is a hint, so it is named only while this is checked.
    QAction* techniqueAction() const { return technique_; }

private:
    void refresh();

    const Document* document_;
    const Diagnoser* diagnoser_;
    const Saver* saver_;
    QLabel* verdict_;
    QLabel* facts_;
    QLabel* file_;
    QAction* technique_;
};

} // namespace lowbit
