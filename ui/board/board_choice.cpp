#include "ui/board/board_choice.h"

#include "core/wording/board_text.h"
#include "ui/parts/widgets.h"

namespace lowbit {

BoardChoice* BoardChoice::addTo(FormDialog& dialog, const Board& open) {
    auto* choice = dialog.add<BoardChoice>(tr("&Board:"));
    const bool isJigsaw = open.rules() == Rules::Jigsaw;
    const QString name = BoardText::name(open);
    if (isJigsaw && Board::of(open.size(), Rules::Jigsaw))
        choice->offer(tr("%1, with new regions").arg(name), open, false);
    if (!open.isClassic() && open.regionFaults().empty())
        choice->offer(isJigsaw ? tr("%1, with these regions").arg(name) : name, open, isJigsaw);
    choice->offer(BoardText::name(Board()), Board(), false);

    QLabel* note = makeParagraph(tr("Only classic 9 by 9 puzzles have levels. Hints can solve "
                                    "every new puzzle on this board."));
    dialog.addWide(note);
    const auto showNote = [&dialog, choice, note] {
        dialog.setShown(note, !choice->recipe().board.isClassic());
    };
    connect(choice, &QComboBox::currentIndexChanged, &dialog, showNote);
    showNote();
    dialog.setShown(choice, choice->count() > 1);
    return choice;
}

void BoardChoice::offer(const QString& text, const Board& board, bool keepsRegions) {
    Recipe& recipe = recipes_.emplace_back();
    recipe.board = board;
    recipe.keepsRegions = keepsRegions;
    addItem(text);
}

} // namespace lowbit
