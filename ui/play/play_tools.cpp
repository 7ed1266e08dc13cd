#include "ui/play/play_tools.h"

#include "core/wording/board_text.h"
#include "ui/board/game_scene.h"
#include "ui/board/mark_places.h"
#include "ui/jobs/settings.h"

#include <QSettings>

namespace lowbit {
namespace {

constexpr auto automaticKey = "play/automaticMarks";

Layer layerOf(Pen pen) {
    switch (pen) {
    case Pen::CornerMark:
        return Layer::CornerMarks;
    case Pen::CellColour:
    case Pen::CandidateColour:
        return Layer::Colours;
    case Pen::Link:
        return Layer::Links;
    case Pen::CentreMark:
        return Layer::CentreMarks;
    default:
        return Layer::Entries;
    }
}

} // namespace

PlayTools::PlayTools(Document& document, BoardCursor& cursor, QObject* parent)
    : QObject(parent), document_(&document), cursor_(&cursor),
      automatic_(QSettings().value(automaticKey).toBool()) {
    connect(cursor_, &BoardCursor::moved, this, [this](Cell cell) { typing_.cursorMovedTo(cell); });
    connect(document_, &Document::currentChanged, this, &PlayTools::reset);
    connect(document_, &Document::puzzleChanged, this, [this](const Puzzle& before) {
        if (before.position.board().size() != board().size())
            reset();
    });
}

void PlayTools::setPen(Pen pen) {
    if (pen != pen_)
        penBefore_ = std::exchange(pen_, pen);
    linkStart_.reset();
    notice_.clear();
    emit changed();
}

void PlayTools::togglePen(Pen pen) {
    if (pen != pen_)
        setPen(pen);
    else
        setPen(pen == Pen::Highlight ? penBefore_ : Pen::Entry);
}

void PlayTools::setColour(Colour colour) {
    colour_ = colour;
    notice_ = isColouring() ? QString()
                            : tr("%1. F colours the selected cells, and G takes the next colour.")
                                  .arg(BoardText::name(colour));
    emit changed();
}

void PlayTools::pickColour(Colour colour) {
    const bool isSame = std::exchange(colour_, colour) == colour;
    if (isColouring())
        setPen(isSame ? Pen::Entry : pen_);
    else
        setPen(Pen::CellColour);
}

void PlayTools::setAutomaticMarks(bool automatic) {
    storeSetting(automaticKey, automatic_ = automatic);
    emit changed();
}

void PlayTools::toggleHighlight(Digit digit) {
    highlightedDigit_ = highlightedDigit_ == digit ? std::nullopt : std::optional(digit);
    setPen(pen_ == Pen::Highlight ? penBefore_ : pen_);
}

void PlayTools::setHighlightsPairs(bool on) {
    highlightsPairs_ = on;
    emit changed();
}

void PlayTools::reset() {
    highlightedDigit_.reset();
    highlightsPairs_ = false;
    cursor_->selectCells({cursor_->cell()});
    setPen(pen_ <= Pen::CornerMark || linkStart_ ? pen_ : Pen::Entry);
}

void PlayTools::makeMove(const QString& undoText, const std::function<void(Puzzle&)>& change) {
    Puzzle game = document_->puzzle();
    change(game);
    document_->play(game, undoText);
}

void PlayTools::handle(Input input) {
    using Kind = Input::Kind;
    notice_.clear();
    if (input.kind == Kind::Mark)
        write(input.digit, pen_ == Pen::CornerMark ? pen_ : Pen::CentreMark);
    else if (pen_ == Pen::ReadingOrder)
        typeInReadingOrder(input);
    else if (input.kind == Kind::Digit)
        write(input.digit, pen_);
    else if (input.kind == Kind::Space)
        togglePen(Pen::CentreMark);
    else if (input.kind == Kind::Blank || input.kind == Kind::Backspace ||
             input.kind == Kind::Delete)
        makeMove(tr("Clear"), [this](Puzzle& game) {
            clearLayer(game, cursor_->selectedCells(), layerOf(pen_));
        });
    emit changed();
}

void PlayTools::write(Digit digit, Pen pen) {
    const CellSet cells = cursor_->selectedCells();
    const auto toggle = [&](const QString& what, void (*make)(Puzzle&, CellSet, Digit)) {
        makeMove(what, [&](Puzzle& game) { make(game, cells, digit); });
    };
    switch (pen) {
    case Pen::Entry:
    case Pen::CellColour:
    case Pen::ReadingOrder:
        return toggle(tr("Move"), toggleEntry);
    case Pen::CentreMark:
        return toggle(tr("Pencil Mark"), automatic_ ? toggleCandidate : toggleCentreMark);
    case Pen::CornerMark:
        return toggle(tr("Corner Mark"), toggleCornerMark);
    case Pen::CandidateColour:
        if (checkIsCandidate(digit, cells))
            makeMove(tr("Colour"),
                     [&](Puzzle& game) { toggleColour(game, cells, digit, colour_); });
        return;
    case Pen::Link:
        return link({cursor_->cell(), digit});
    case Pen::Highlight:
        return toggleHighlight(digit);
    }
}

bool PlayTools::checkIsCandidate(Digit digit, CellSet cells) {
    const bool isCandidate = placesOf(document_->puzzle(), digit).intersects(cells);
    if (!isCandidate)
        notice_ = tr("%1 is no candidate there.").arg(BoardText::name(digit, board()));
    return isCandidate;
}

void PlayTools::link(Candidate end) {
    if (!checkIsCandidate(end.digit, {end.cell}))
        return;
    if (const std::optional<Candidate> start = std::exchange(linkStart_, std::nullopt))
        makeMove(tr("Link"), [&](Puzzle& game) { cycleLink(game, *start, end); });
    else
        linkStart_ = end;
    if (document_->puzzle().notes.links.size() == mostLinks)
        notice_ = tr("A board holds %1 links.").arg(mostLinks);
}

void PlayTools::typeInReadingOrder(Input input) {
    const Cell cell = cursor_->cell();
    // A digit that differs from the cell's clue means that the player is typing in the wrong cell.
    // Moving on would put every later digit in the wrong cell too.
    if (const std::optional<Digit> clue = document_->clues()[cell];
        clue && input.kind == Input::Kind::Digit && input.digit != clue) {
        notice_ = tr("%1 holds the printed %2. Type that, or a dot, to pass it.")
                      .arg(BoardText::name(cell), BoardText::name(*clue, board()));
        return;
    }
    if (input.kind == Input::Kind::ShiftRowRight || input.kind == Input::Kind::ShiftRowLeft)
        return; // Shifting a row is ignored, because the clues would be in the way.
    const Typing::Result typed = typing_.type(document_->position().entries, cell, input);
    makeMove(tr("Move"), [&typed](Puzzle& game) {
        for (const Cell each : typed.grid.board().cells())
            setEntry(game, each, typed.grid[each]);
    });
    cursor_->moveTo(typed.cursor);
    if (typed.reachedEnd) {
        setPen(Pen::Entry);
        emit typingEnded();
    }
}

void PlayTools::startTyping() {
    cursor_->moveTo({});
    reset();
    setPen(Pen::ReadingOrder);
}

void PlayTools::click(Candidate candidate) {
    if (pen_ == Pen::CellColour) {
        colourSelection(); // The click has selected only the clicked cell.
        return;
    }
    // A click where no candidate is drawn only moves the cursor.
    const CellLook look = scene().cells[candidate.cell];
    if ((pen_ == Pen::Link || pen_ == Pen::CandidateColour) &&
        (centreMarksOf(look) | look.corners).contains(candidate.digit))
        handle({Input::Kind::Digit, candidate.digit});
}

void PlayTools::selectAlike(Cell cell, std::optional<Digit> mark) {
    const Scene shown = scene();
    const std::optional<Digit> digit = shown.cells[cell].digit;
    const auto hasMark = [&](const CellLook& look) {
        return mark && (look.candidates | look.corners | look.stressed).contains(*mark);
    };
    if (!digit && !hasMark(shown.cells[cell]))
        return;
    CellSet cells;
    for (const Cell other : shown.board.cells())
        if (digit ? shown.cells[other].digit == digit : hasMark(shown.cells[other]))
            cells.insert(other);
    cursor_->selectCells(cells);
}

void PlayTools::colourSelection() {
    makeMove(tr("Colour"),
             [this](Puzzle& game) { toggleColour(game, cursor_->selectedCells(), colour_); });
}

void PlayTools::switchKindOfSelection() {
    makeMove(tr("Switch Clue and Entry"),
             [this](Puzzle& game) { switchClueAndEntry(game, cursor_->selectedCells()); });
}

Scene PlayTools::scene() const {
    Puzzle game = document_->puzzle();
    const Position marked = automatic_ ? withAutomaticMarks(game) : withAllMarks(game.position);
    const bool showsAll = automatic_ && pen_ != Pen::ReadingOrder;
    if (showsAll)
        game.position = marked;
    Scene scene = gameScene(game, pen_ == Pen::CornerMark);
    // Pencil marks are normally drawn side by side in the cell's centre if they could be mistaken
    // for corner marks. When every cell shows its candidates, that mistake is unlikely. So each
    // candidate keeps its own place in a 3 by 3 pattern, except in cells that have corner marks.
    for (const Cell cell : showsAll ? scene.board.cellSet() : CellSet{})
        scene.cells[cell].centred = !scene.cells[cell].corners.empty();
    if (highlightedDigit_)
        highlightDigit(scene, marked, *highlightedDigit_);
    if (highlightsPairs_)
        highlightPairs(scene, marked);
    if (linkStart_)
        scene.cells[linkStart_->cell].stressed.insert(linkStart_->digit);
    return scene;
}

QString PlayTools::tip() const {
    if (!notice_.isEmpty())
        return notice_;
    switch (pen_) {
    case Pen::Entry:
        return board().size() > 9 ? tr("Switch on Pencil to write pencil marks.")
                                  : tr("Press P, or right-click, to write pencil marks.");
    case Pen::CentreMark:
        return automatic_ ? tr("A digit strikes that candidate, or brings it back.")
                          : tr("Type the digits that the cell could hold.");
    case Pen::CornerMark:
        return tr("Corner marks say where a digit can go in its box.");
    case Pen::CellColour:
        return tr("%1. Click a cell to colour it. Esc stops colouring.")
            .arg(BoardText::name(colour_));
    case Pen::CandidateColour:
        return tr("%1. Click a candidate, or type its digit.").arg(BoardText::name(colour_));
    case Pen::Link:
        return linkStart_
                   ? tr("From %1 in %2. Now pick the other end.")
                         .arg(BoardText::name(linkStart_->digit, board()),
                              BoardText::name(linkStart_->cell))
                   : tr("Pick two candidates. Repeat to make the link weak, or to remove it.");
    case Pen::Highlight:
        return tr("Type the digit to highlight.");
    case Pen::ReadingOrder:
        return tr("Type every cell as you read, with a dot for a blank or a clue.");
    }
    return {};
}

} // namespace lowbit
