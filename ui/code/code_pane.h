#pragma once

#include "ui/code/listing_view.h"

#include <QScrollArea>

namespace lowbit {

/// Scrolls a ListingView. It tells the view how much height there is, so that the whole of solve()
/// fits, and it keeps the highlighted line visible.
class CodePane : public QScrollArea {
public:
    /// Takes ownership of the view.
    explicit CodePane(ListingView* code);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    ListingView* code_;
};

} // namespace lowbit
