#pragma once

#include "ui/collection/collection_panel.h"

namespace lowbit {

/// Shows the place of the current puzzle in the list, such as "3 of 7", between two arrows. A
/// button beside the arrows shows or hides the list.
///
/// This widget is visible in the modes Play and Watch, and also in Edit mode while the list is
/// hidden.
class ListStepper : public QWidget {
    Q_OBJECT

public:
    ListStepper(const Document& document, const CollectionPanel& panel, Commands& commands);

    /// Returns an empty size, so that the stepper never pushes the toolbar's buttons aside.
    QSize minimumSizeHint() const override { return {0, 0}; }

private:
    void refresh();

    const Document* document_;
    const CollectionPanel* panel_;
    const Commands* commands_;
    QLabel* place_ = makeLabel();
};

} // namespace lowbit
