#include "ui/setter/pattern_dialog.h"

#include "core/wording/board_text.h"
#include "core/wording/logic_text.h"
#include "core/wording/pattern_text.h"
#include "ui/parts/announcement.h"

namespace lowbit {

using Stage = PatternDesign::Stage;

PatternDialog::PatternDialog(QWidget* parent, const CluePattern& pattern)
    : FormDialog(parent, tr("Design by Pattern")), design_(pattern) {
    auto* frame = new QWidget;
    frame->setFixedSize(QSize(1, 1) * digitsWide(*this, 52));
    board_ = new BoardView(*model_, frame);
    board_->fitInto(frame->rect());
    board_->setAccessibleDescription(tr("Space gives a cell a clue, or takes it away."));

    auto* symmetry = new QComboBox;
    symmetry->addItems(LogicText::symmetryNames());
    seconds_->setRange(1, 600);
    seconds_->setValue(10);
    seconds_->setSuffix(tr(" s"));
    auto* clear = new QPushButton(tr("C&lear"));
    clear->setAutoDefault(false);
    find_->setAutoDefault(false);
    auto* side = new QWidget;
    side->setFixedWidth(digitsWide(*this, 32));
    auto* form = new QFormLayout(side);
    form->addRow(
        makeParagraph(tr("Click or drag over the cells that are to hold clues, or press Space. "
                         "Type a digit to fix it.")));
    form->addRow(tr("&Symmetry:"), symmetry);
    form->addRow(tr("&Time limit:"), seconds_);
    form->addRow(makeRow({find_, clear}));
    form->addRow(status_);
    auto* both = new QWidget;
    both->setLayout(makeRow({frame, side}));
    addWide(both);
    setAcceptText(tr("Use This Puzzle"));
    layout()->setSizeConstraint(QLayout::SetFixedSize);

    connectBoard();
    connect(symmetry, &QComboBox::currentIndexChanged, this,
            [this](int index) { design_.setSymmetry(static_cast<Symmetry>(index)); });
    connect(clear, &QPushButton::clicked, &design_, &PatternDesign::clear);
    connect(find_, &QPushButton::clicked, this, &PatternDialog::searchOrStop);
    connect(&design_, &PatternDesign::changed, this, &PatternDialog::refresh);
    board_->setFocus();
    refresh();
}

void PatternDialog::connectBoard() {
    board_->viewport()->installEventFilter(this);
    connect(board_, &BoardView::cellClicked, this, [this](Cell cell) {
        if (design_.keepFound(cell))
            return;
        const bool paints = !design_.pattern().cells.contains(cell);
        stroke_ = paints ? Stroke::AddsClues : Stroke::RemovesClues;
        design_.paint(cell, paints);
    });
    connect(board_, &BoardView::currentCellChanged, this, [this] {
        if (stroke_ != Stroke::None)
            design_.paint(board_->currentCell(), stroke_ == Stroke::AddsClues);
        refresh();
    });
    connect(board_, &BoardView::typed, this, [this](Input input) {
        if (input.kind != Input::Kind::NextRow)
            design_.handle(board_->currentCell(), input);
        else if (design_.stage() == Stage::Found)
            accept();
        else
            find_->click();
    });
}

bool PatternDialog::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() == QEvent::MouseButtonRelease)
        stroke_ = Stroke::None;
    return FormDialog::eventFilter(watched, event);
}

void PatternDialog::searchOrStop() {
    if (design_.stage() == Stage::Searching)
        design_.stop();
    else
        design_.search(std::chrono::seconds(seconds_->value()));
}

QString PatternDialog::statusText() const {
    const CluePattern& pattern = design_.pattern();
    const QString count = tr("Clues: %1.").arg(pattern.cells.size()) + '\n';
    if (!BoardText::clash(pattern.fixed).isEmpty())
        return count + BoardText::clash(pattern.fixed);
    if (const auto flaw = pattern.flaw())
        return count + PatternText::describe(*flaw, pattern.fixed.board());
    const std::optional<Grade> grade = design_.grade();
    return count +
           std::array{QString(), tr("Searching…"),
                      tr("✓ These digits have one solution. Click a digit to keep it.") + '\n' +
                          (grade                               ? LogicText::describe(*grade)
                           : pattern.fixed.board().isClassic() ? LogicText::name(Level::Extreme)
                                                               : QString()),
                      tr("No puzzle found in the time given. Allow longer, or add clues.")}
               .at(static_cast<std::size_t>(design_.stage()));
}

void PatternDialog::refresh() {
    const Stage stage = design_.stage();
    const Cell cell = board_->currentCell();
    model_->setScene(design_.scene());
    find_->setText(stage == Stage::Searching ? tr("St&op")
                   : stage == Stage::Found   ? tr("&Find Others")
                                             : tr("&Find Digits"));
    find_->setEnabled(!design_.pattern().flaw());
    setAcceptable(stage == Stage::Found);
    status_->setText(statusText());
    setTone(status_, stage == Stage::Found       ? Tone::Success
                     : stage == Stage::NoneFound ? Tone::Warning
                                                 : Tone::Plain);
    announce(*status_, (design_.pattern().cells.contains(cell) ? tr("%1 has a clue. %2")
                                                               : tr("%1 has no clue. %2"))
                           .arg(BoardText::name(cell), status_->text()));
}

} // namespace lowbit
