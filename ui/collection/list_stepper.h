#pragma once

#include "ui/collection/collection_panel.h"

namespace lowbit {

/// Stands in for the list while the list is folded away: "3 of 7", between two arrows.
class ListStepper : public QWidget {
    Q_OBJECT

public:
    ListStepper(const Document& /*document*/, const CollectionPanel& /*panel*/,
                Commands& /*commands*/) {}
};

} // namespace lowbit
