#pragma once

#include "ui/commands/commands.h"
#include "ui/parts/widgets.h"
#include "ui/play/proof_walk.h"

#include <QPointer>
#include <QTreeWidget>

namespace lowbit {

/// The card for reading a proof line by line. It explains the current line in words, above an
/// outline of the whole proof.
class ProofCard : public Card {
    Q_OBJECT

public:
    ProofCard(ProofWalk& walk, const Commands& commands);

    /// Showing the card moves the keyboard focus to the outline. Hiding it moves the focus back.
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
    std::vector<QTreeWidgetItem*> items_; ///< The outline's item for each line of the proof.
};

} // namespace lowbit
