#include "ui/edit/edit_panel.h"

#include "ui/board/digit_pad.h"

#include <QLineEdit>

namespace lowbit {

EditPanel::EditPanel(Document& document, QWidget* start, QWidget* verdict) {
    QVBoxLayout* stack = makeStack({makeCluesCard(document), start});
    stack->addWidget(verdict, 1);
    setLayout(stack);
    verdict->hide();
    connect(&document, &Document::cluesChanged, this, [=, &document] {
        const bool empty = document.givens() == Givens{};
        (empty ? verdict : start)->hide();
        (empty ? start : verdict)->show();
    });
}

Card* EditPanel::makeCluesCard(Document& document) {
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

    auto* card = new Card;
    QHBoxLayout* top = makeRow({makeHeading(tr("Clues")), title});
    top->setSpacing(16);
    card->column()->addLayout(top);
    card->column()->addWidget(pad);
    card->column()->addWidget(makeParagraph(
        tr("Type as you read. 0, a dot or Space leaves a blank, and Enter starts the next row. "
           "One cell off? Insert and Shift+Delete shift the rest of the row.")));
    return card;
}

} // namespace lowbit
