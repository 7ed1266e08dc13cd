#pragma once

#include "ui/board/scene.h"
#include "ui/board/typing.h"
#include "ui/document/document.h"

namespace lowbit {

/// Changes the regions of the document's jigsaw. Each cell always belongs to some region, so
/// drawing moves cells from one region into another.
class RegionDrawing {
    Q_DECLARE_TR_FUNCTIONS(RegionDrawing)

public:
    explicit RegionDrawing(Document& document) : document_(&document) {}

    /// Returns the clues on the colours of their regions.
    Scene scene() const;
    /// A digit puts the cell into the region with that number, and other keys only move the cursor.
    /// Returns the next cell to type in.
    Cell type(Cell cell, Input input);
    /// Puts the cell `to` into the region of the cell `from`.
    void extend(Cell from, Cell to);
    void cursorMovedTo(Cell cell) { typing_.cursorMovedTo(cell); }

private:
    void move(Cell cell, int position);

    Document* document_;
    Typing typing_;
};

} // namespace lowbit
