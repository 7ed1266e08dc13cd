#include "ui/edit/edit_panel.h"

#include "core/wording/board_text.h"
#include "ui/board/digit_pad.h"

#include <QLineEdit>

namespace lowbit {

EditPanel::EditPanel(Document& document, QAction* drawRegions, QWidget* start, QWidget* verdict) {
    QVBoxLayout* stack = makeStack({makeCluesCard(document, drawRegions), start});
    stack->addWidget(verdict, 1);
    setLayout(stack);
    verdict->hide();
    connect(&document, &Document::cluesChanged, this, [=, &document] {
        // The verdict on an empty jigsaw says whether its regions are finished.
        const bool empty =
            document.givesNothing() && document.clues().board().rules() != Rules::Jigsaw;
        (empty ? verdict : start)->hide();
        (empty ? start : verdict)->show();
    });
}

Card* EditPanel::makeCluesCard(Document& document, QAction* drawRegions) {
    auto* pad = new DigitPad;
    connect(pad, &DigitPad::typed, this, &EditPanel::typed);

    auto* title = new QLineEdit;
    title->setPlaceholderText(tr("Title (optional)"));
    title->setAccessibleName(tr("Title"));
    title->setMaxLength(200);
    connect(&document, &Document::puzzleChanged, title, [title, &document] {
        if (title->text().simplified() != document.puzzle().title) {
            title->setText(document.puzzle().title);
            title->setCursorPosition(0);
        }
    });
    connect(title, &QLineEdit::textEdited, this, [&document](const QString& text) {
        Puzzle renamed = document.puzzle();
        renamed.title = text.simplified();
        document.edit(renamed, tr("Rename"));
    });

    QLabel* heading = makeHeading();
    QLabel* help = makeParagraph();
    QToolButton* drawButton = makeButton(drawRegions);
    auto* card = new Card;
    QHBoxLayout* top = makeRow({heading, title, drawButton});
    top->setSpacing(16);
    card->column()->addLayout(top);
    card->column()->addWidget(pad);
    card->column()->addWidget(help);

    const auto followBoard = [=, &document] {
        const Board& board = document.clues().board();
        pad->setBoard(board);
        heading->setText(drawRegions->isChecked() ? tr("Regions") : tr("Clues"));
        help->setText(instructions(board, drawRegions->isChecked()));
        drawButton->setVisible(board.rules() == Rules::Jigsaw);
    };
    connect(&document, &Document::cluesChanged, this, followBoard);
    connect(drawRegions, &QAction::toggled, this, followBoard);
    followBoard();
    return card;
}

QString EditPanel::instructions(const Board& board, bool drawsRegions) {
    if (drawsRegions)
        return tr("Drag from a cell to add the cells that you pass to its region, or use Shift "
                  "with the arrow keys. "
                  "You can also type each cell's region number. Press X when you are done.");
    if (board.isClassic())
        return tr(
            "Type as you read. 0, a dot or Space leaves a blank, and Enter starts the next row. "
            "One cell off? Insert and Shift+Delete shift the rest of the row.");
    QStringList sentences{
        BoardText::rule(board),
        tr("Type as you read. A dot or Space leaves a blank, and Enter starts the next row.")};
    if (board.symbols() == Symbols::Numbers)
        sentences << tr("Type A for 10, B for 11, and so on.");
    return sentences.join(u' ');
}

} // namespace lowbit
