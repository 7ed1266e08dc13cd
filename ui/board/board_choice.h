#pragma once

#include "core/generate/generator.h"
#include "ui/parts/dialogs.h"

#include <QComboBox>

namespace lowbit {

/// The field of a dialog that chooses the board of new puzzles: the board of the open puzzle, or
/// the classic board. If the open puzzle is classic, there is nothing to choose, and the field is
/// hidden.
class BoardChoice : public QComboBox {
    Q_OBJECT

public:
    /// Adds the field, and a note about levels, to the dialog.
    static BoardChoice* addTo(FormDialog& dialog, const Board& open);

    /// Returns a recipe in which only the board is set.
    const Recipe& recipe() const { return recipes_.at(static_cast<std::size_t>(currentIndex())); }

private:
    void offer(const QString& text, const Board& board, bool keepsRegions);

    std::vector<Recipe> recipes_;
};

} // namespace lowbit
