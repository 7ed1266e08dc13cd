#pragma once

#include "ui/board/input.h"
#include "ui/document/document.h"
#include "ui/parts/widgets.h"

namespace lowbit {

/// The digit pad and the puzzle's title, above the verdict or an invitation to begin.
class EditPanel : public QWidget {
    Q_OBJECT

public:
    EditPanel(Document& document, const QList<QAction*>& starters, QWidget* verdict);

signals:
    void typed(lowbit::Input input);

private:
    Card* makeCluesCard(Document& document);
    static Card* makeInvitation(const QList<QAction*>& starters);
};

} // namespace lowbit
