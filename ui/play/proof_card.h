#pragma once

#include "ui/play/proof_actions.h"

#include <QPointer>
#include <QTreeWidget>

namespace lowbit {

/// The line of a proof that is on the board, in words, above an outline of all its lines.
class ProofCard : public Card {
    Q_OBJECT

public:
    ProofCard(ProofWalk& walk, const ProofActions& actions, QAction* apply);

    /// Shows it with the keyboard in its outline, or hides it and gives the keyboard back.
    void setShown(bool shown);

private:
    void fillOutline();
    void refresh();

    ProofWalk* walk_;
    QLabel* title_ = makeHeading();
    QLabel* place_ = makeLabel({}, Tone::Muted);
    QLabel* sentence_ = makeParagraph({}, Tone::Plain);
    QTreeWidget* outline_ = new QTreeWidget;
    QPointer<QWidget> focusBefore_;
    std::vector<QTreeWidgetItem*> items_; ///< One for each line.
};

} // namespace lowbit
