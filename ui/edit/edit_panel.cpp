#include "ui/edit/edit_panel.h"

#include "ui/board/digit_pad.h"

#include <QLineEdit>

namespace lowbit {

EditPanel::EditPanel(Document& document, const Commands& commands, QWidget* verdict) {
    Card* invitation = makeInvitation(commands);
    QVBoxLayout* stack = makeStack({makeCluesCard(document), invitation});
    stack->addWidget(verdict, 1);
    setLayout(stack);
    verdict->hide();
    connect(&document, &Document::cluesChanged, this, [=, &document] {
        const bool empty = document.givens() == Givens{};
        (empty ? verdict : invitation)->hide();
        (empty ? invitation : verdict)->show();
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

Card* EditPanel::makeInvitation(const Commands& commands) {
    auto* card = new Card;
    QLabel* heading = makeHeading(tr("Start with a puzzle"));
    QLabel* text =
        makeParagraph(tr("Type one onto the board, then press F5 to watch the search solve it.") +
                      '\n' + tr("Or drop a file or a photo on this window."));
    heading->setAlignment(Qt::AlignHCenter);
    text->setAlignment(Qt::AlignHCenter);
    QHBoxLayout* buttons = makeRow({nullptr});
    for (QAction* action : commands.actions({CommandId::Paste, CommandId::OpenPhoto,
                                             CommandId::ExamplesMenu, CommandId::GeneratePuzzle}))
        buttons->addWidget(makeButton(action));
    buttons->addStretch();

    card->column()->addStretch();
    card->column()->addWidget(heading);
    card->column()->addWidget(text);
    card->column()->addSpacing(6);
    card->column()->addLayout(buttons);
    QLabel* newcomer = makeParagraph(
        tr("New to backtracking? See it guess, fail and recover in about twenty steps."));
    newcomer->setAlignment(Qt::AlignHCenter);
    card->column()->addSpacing(24);
    card->column()->addWidget(newcomer);
    card->column()->addLayout(
        makeRow({nullptr, makeButton(commands.action(CommandId::FirstLesson), ButtonRole::Primary),
                 nullptr}));
    card->column()->addStretch();
    return card;
}

} // namespace lowbit
