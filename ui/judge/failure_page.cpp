#include "ui/judge/failure_page.h"

#include "core/wording/judge_text.h"
#include "ui/judge/fault_board.h"
#include "ui/parts/actions.h"
#include "ui/parts/text_area.h"
#include "ui/parts/widgets.h"
#include "ui/theme/fonts.h"

#include <QClipboard>
#include <QGuiApplication>

namespace lowbit {

FailurePage::FailurePage(const Report::Failure& failure, const Program& program) {
    const Fault& fault = failure.fault;
    auto* board = new FaultBoard;
    board->setFault(fault);

    const bool isAlone = fault.puzzles.size() == 1;
    QLabel* steps =
        failure.replay ? makeParagraph(JudgeText::steps(failure), Tone::Warning)
        : isAlone
            ? makeParagraph(tr(
                  "To see the step at which it goes wrong, have it print a line such as \"place 0 "
                  "2 4\" for each digit that it places, and \"undo\" for each that it takes back."))
            : makeParagraph(tr("The board shows the last puzzle. Copy Input gives them all."));
    QLabel* lastOutput = makeParagraph(JudgeText::lastOutput(fault), Tone::Plain);
    lastOutput->setFont(codeFont(font()));
    lastOutput->setTextInteractionFlags(Qt::TextSelectableByMouse);
    lastOutput->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    auto* text = new TextArea({makeHeading(JudgeText::name(fault.kind)),
                               makeParagraph(JudgeText::describe(fault), Tone::Plain), lastOutput,
                               makeParagraph(JudgeText::extent(failure)), steps},
                              400);
    lastOutput->setHidden(lastOutput->text().isEmpty());

    QHBoxLayout* buttons = makeRow({});
    const auto addButton = [&](const QString& label, const std::function<void()>& act) {
        buttons->addWidget(makeButton(labelled(makeAction(this, label, {}, act), label)));
    };
    if (failure.replay)
        addButton(tr("Replay Its &Steps"),
                  [this, replay = *failure.replay] { emit replayWanted(replay); });
    addButton(tr("Put on the &Board"),
              [this, puzzle = fault.puzzles.back()] { emit puzzleWanted(puzzle); });
    addButton(tr("Cop&y Input"), [input = program.inputFor(fault.puzzles)] {
        QGuiApplication::clipboard()->setText(input);
    });
    buttons->addStretch();

    auto* side = new QVBoxLayout;
    side->addWidget(text, 1);
    side->addLayout(buttons);
    QHBoxLayout* row = makeRow({board});
    row->setSpacing(16);
    row->setStretch(0, 4);
    row->addLayout(side, 5);
    setLayout(row);
}

} // namespace lowbit
