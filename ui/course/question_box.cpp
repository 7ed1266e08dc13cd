#include "ui/course/question_box.h"

#include "core/wording/board_text.h"
#include "ui/parts/actions.h"
#include "ui/parts/announcement.h"
#include "ui/theme/fonts.h"

namespace lowbit {
namespace {

constexpr std::size_t mostChoices = 4;

/// Digits are listed from the lowest. Bits are written from the highest, as in any number.
Digit digitAt(int place, Question::Form form, const Board& board) {
    return Digit(form == Question::Form::Bits ? board.size() - place : place + 1);
}

QToolButton* makeAnswerButton() {
    auto* button = new QToolButton;
    button->setProperty("role", "plain");
    button->setCheckable(true);
    button->setFocusPolicy(Qt::TabFocus);
    return button;
}

} // namespace

QuestionBox::QuestionBox(CourseState& state)
    : state_(&state), question_(makeParagraph({}, Tone::Plain)), feedback_(makeParagraph()) {
    auto* grid = new QGridLayout(digitRow_);
    grid->setContentsMargins(0, 0, 0, 0);
    grid->setVerticalSpacing(0);
    for (int place = 0; place < largestSize; ++place) {
        const auto [button, label] =
            digits_.emplace_back(makeAnswerButton(), makeLabel({}, Tone::Muted));
        button->setFont(scaledFont(font(), 1.3, QFont::DemiBold));
        button->setMinimumWidth(digitsWide(*this, 4));
        grid->addWidget(label, 0, place, Qt::AlignHCenter);
        grid->addWidget(button, 1, place);
        connect(button, &QToolButton::clicked, this, [this, place] {
            state_->apply([place](LessonPlayer& player) {
                if (const Question* question = player.openQuestion())
                    player.toggle(digitAt(place, question->form(), player.page().puzzle.board()));
            });
        });
    }
    grid->setColumnStretch(largestSize, 1);

    QVBoxLayout* column = makeStack({question_, digitRow_});
    column->setStretch(1, 0);
    column->setSpacing(4);
    for (std::size_t index = 0; index < mostChoices; ++index) {
        QToolButton* button = choices_.emplace_back(makeAnswerButton());
        column->addWidget(button, 0, Qt::AlignLeft);
        connect(button, &QToolButton::clicked, this, [this, index] {
            state_->apply([index](LessonPlayer& player) { player.answer(index); });
        });
    }
    column->addWidget(feedback_);
    setLayout(column);
}

QString QuestionBox::instructionFor(Question::Form form) {
    return std::array{tr("Click a cell, or go there with the arrow keys and press Enter."),
                      tr("Click or type the digits, and press Enter."),
                      tr("Click a bit, or type its digit, to change it. Then press Enter."),
                      tr("Click an answer, or type its number.")}
        .at(static_cast<std::size_t>(form));
}

QString QuestionBox::verdictOf(const Feedback& feedback) {
    if (feedback.wasShown)
        return tr("Answer shown.");
    return feedback.isRight ? tr("✓ Right.") : tr("✗ Not yet.");
}

void QuestionBox::setTextScale(qreal scale) {
    question_->setFont(scaledFont(font(), scale, QFont::DemiBold));
    feedback_->setFont(scaledFont(font(), scale));
}

void QuestionBox::refresh() {
    const LessonPlayer& player = state_->player();
    const std::optional<Question>& question = player.page().question;
    setVisible(question && player.stage() != LessonPlayer::Stage::SwitchingOff);
    if (!question)
        return;
    setTextWithCode(*question_, question->text);
    refreshDigits(player, question->form());
    refreshChoices(player, *question);

    const std::optional<Feedback>& feedback = player.feedback();
    setTextWithCode(*feedback_, feedback ? verdictOf(*feedback) + ' ' + feedback->text
                                         : instructionFor(question->form()));
    setTone(feedback_, !feedback ? Tone::Muted : feedback->isRight ? Tone::Success : Tone::Danger);
    if (feedback)
        announce(*this, feedback_->accessibleName());
    else
        setAccessibleName({});
}

void QuestionBox::refreshDigits(const LessonPlayer& player, Question::Form form) {
    const Board& board = player.page().puzzle.board();
    const bool isBits = form == Question::Form::Bits;
    digitRow_->setVisible(isBits || form == Question::Form::Digits);
    for (int place = 0; const auto& [button, label] : digits_) {
        button->setVisible(place < board.size());
        label->setVisible(place < board.size() && isBits);
        const Digit digit = digitAt(std::min(place++, board.size() - 1), form, board);
        const QString name = BoardText::name(digit, board);
        const bool isChosen = player.chosenDigits().contains(digit);
        label->setText(name);
        button->setText(!isBits ? name : isChosen ? "1" : "0");
        button->setAccessibleName(isBits ? tr("The bit of %1").arg(name) : name);
        button->setChecked(isChosen);
    }
}

/// Once the question is answered, only the right choice stays, which leaves room for the view.
void QuestionBox::refreshChoices(const LessonPlayer& player, const Question& question) {
    for (std::size_t index = 0; QToolButton * button : choices_) {
        const bool isChosen = player.lastAnswer() == LearnerAnswer(index);
        button->setVisible(index < question.choices.size() &&
                           (isChosen || player.openQuestion() != nullptr));
        if (index < question.choices.size())
            button->setText(
                QString("%1:  %2").arg(index + 1).arg(asMenuText(question.choices[index].text)));
        button->setChecked(isChosen);
        ++index;
    }
}

} // namespace lowbit
