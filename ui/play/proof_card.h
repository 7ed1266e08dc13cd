#pragma once

#include "ui/play/proof_actions.h"

#include <QTreeWidget>

namespace lowbit {

/// The line of a proof that is on the board, in words, above an outline of all its lines.
class ProofCard : public Card {
    Q_OBJECT

public:
    ProofCard(ProofWalk& walk, const ProofActions& actions);

private:
    void fillOutline();
    void refresh();

    ProofWalk* walk_;
    QLabel* title_ = makeHeading();
    QLabel* place_ = makeLabel({}, Tone::Muted);
    QLabel* sentence_ = makeParagraph({}, Tone::Plain);
    QTreeWidget* outline_ = new QTreeWidget;
    std::vector<QTreeWidgetItem*> items_; ///< One for each line.
};

} // namespace lowbit
