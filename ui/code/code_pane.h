#pragma once

#include "ui/code/code_view.h"

#include <QScrollArea>

namespace lowbit {

/// Scrolls a CodeView. It tells the view how much height there is, so that the whole of solve()
/// fits, and it keeps the highlighted line visible.
class CodePane : public QScrollArea {
public:
    /// Takes ownership of the view.
    explicit CodePane(CodeView* code);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    CodeView* code_;
};

} // namespace lowbit
