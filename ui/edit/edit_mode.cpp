#include "ui/edit/edit_mode.h"

#include "core/generate/generator.h"
#include "ui/edit/edit_panel.h"
#include "ui/parts/actions.h"
#include "ui/verdict/verdict_scene.h"

namespace lowbit {

EditMode::EditMode(Document& document, BoardModel& board, const Diagnoser& diagnoser,
                   const QList<QAction*>& starters, const QList<QAction*>& sequels, QObject* parent)
    : Mode(parent), document_(&document), board_(&board), diagnoser_(&diagnoser),
      solutions_(document) {
    auto* card = new VerdictCard(document, diagnoser, solutions_);
    makePuzzleActions(*card);
    card->addActions(Verdict::Unique, sequels);
    makeSetterActions(*card);
    connect(card, &VerdictCard::accepted, this,
            [this](const Grid& clues) { board_->setClues(clues, tr("Repair")); });
    connect(card, &VerdictCard::previewed, this, [this](const std::optional<Grid>& clues) {
        preview_ = clues;
        emit sceneChanged();
    });
    connect(diagnoser_, &Diagnoser::changed, this, &Mode::sceneChanged);
    connect(&solutions_, &Solutions::changed, this, &Mode::sceneChanged);
    connect(document_, &Document::cluesChanged, this, &EditMode::showClues);
    connect(this, &Mode::activeChanged, this, &EditMode::showClues);

    auto* panel = new EditPanel(document, starters, card);
    panel_ = panel;
    connect(panel, &EditPanel::typed, this, &Mode::typed);
    connect(document_, &Document::puzzleChanged, this, &EditMode::followUndo);
    connect(document_, &Document::puzzleChanged, this, &Mode::sceneChanged);
    connect(this, &Mode::cursorMoved, this, [this](Cell cell) { typing_.cursorMovedTo(cell); });

    // The board handles these keys itself, so the text after the tab only names them.
    const auto keyAction = [this](const QString& text, const QKeySequence& key, Input::Kind kind) {
        return command(text + '\t' + key.toString(QKeySequence::NativeText), {},
                       [this, kind] { handle({kind}); });
    };
    actions_ = {
        keyAction(tr("Shift Rest of Row R&ight"), Qt::Key_Insert, Input::Kind::OpenGap),
        keyAction(tr("Shift Rest of Row &Left"), Qt::SHIFT | Qt::Key_Delete, Input::Kind::CloseGap),
        command(tr("Clear &Board"), {}, [this] {
            document_->edit(Puzzle{.title = document_->puzzle().title}, tr("Clear Board"));
            moveCursor({});
        })};
}

void EditMode::makePuzzleActions(VerdictCard& card) {
    const auto turn = [this](int pages) {
        solutions_.show(
            solutions_.page() ? solutions_.page()->number + static_cast<SolutionCount>(pages) : 1);
    };
    solve_ = makeAction(this, tr("&Solve"), {Qt::CTRL | Qt::Key_Return, Qt::CTRL | Qt::Key_Enter},
                        [this] { emit solutionRequested(); });

    QAction* next = command(tr("&Next Solution"), Qt::Key_F3, [turn] { turn(1); });
    QAction* previous =
        command(tr("&Previous Solution"), Qt::SHIFT | Qt::Key_F3, [turn] { turn(-1); });
    QAction* count = command(tr("&Count Solutions"), {}, [this] {
        solutions_.tally().running ? solutions_.stopCounting() : solutions_.startCounting();
    });
    showUndecided_ = command(tr("Show &Undecided Cells"), {}, [this] { emit sceneChanged(); });
    next->setIconText(tr("Next"));
    previous->setIconText(tr("Previous"));
    showUndecided_->setIconText(tr("Undecided"));
    count->setCheckable(true);
    showUndecided_->setCheckable(true);

    const auto update = [=, this] {
        const auto& page = solutions_.page();
        const bool several = diagnoser_->findings().verdict == Verdict::Multiple;
        count->setChecked(solutions_.tally().running);
        count->setIconText(count->isChecked() ? tr("Stop Counting") : tr("Count"));
        count->setEnabled(several);
        showUndecided_->setEnabled(several);
        next->setEnabled(several && (!page || page->hasNext));
        previous->setEnabled(page && page->number > 1);
    };
    connect(diagnoser_, &Diagnoser::changed, this, update);
    connect(&solutions_, &Solutions::changed, this, update);
    card.addActions(Verdict::Multiple,
                    {previous, next, showUndecided_, count}); // Last, as its words change.
    puzzleActions_ = {solve_, next, previous, count, showUndecided_};
}

void EditMode::makeSetterActions(VerdictCard& card) {
    showRedundant_ = command(tr("Show &Redundant Clues"), {}, [this] { emit sceneChanged(); });
    showRedundant_->setCheckable(true);
    showRedundant_->setToolTip(tr("Mark each clue that could go and leave one solution"));
    QAction* minimise = command(tr("&Minimise"), {}, [this] {
        board_->setClues(minimised(document_->clues()), tr("Minimise"));
    });
    minimise->setToolTip(tr("Remove clues until every one is needed"));
    connect(diagnoser_, &Diagnoser::changed, this, [=, this] {
        const bool hasSpare = !diagnoser_->findings().redundant.empty();
        showRedundant_->setEnabled(hasSpare);
        minimise->setEnabled(hasSpare);
    });
    card.addActions(Verdict::Unique, {showRedundant_, minimise});
    puzzleActions_ << makeSeparator(this) << showRedundant_ << minimise;
}

void EditMode::showSolution() {
    emit wanted();
    solutions_.show(1);
}

void EditMode::showClues() {
    preview_.reset();
    solutions_.hide();
}

Scene EditMode::scene() const {
    const Diagnoser::Findings& findings = diagnoser_->findings();
    if (preview_)
        return previewScene(document_->clues(), *preview_);
    Scene scene = cluesScene(document_->givens(), findings);
    if (const auto& page = solutions_.page())
        scene.overlay(page->grid, Ink::Entry);
    if (solutions_.page() || showUndecided_->isChecked())
        markUndecided(scene, findings.possible);
    for (const Cell cell : showRedundant_->isChecked() ? findings.redundant : CellSet{}) {
        scene.cells[cell].fill = Fill::Guess;
        scene.cells[cell].tied = true;
    }
    scene.highlightAround(cursor());
    return scene;
}

bool EditMode::handle(Input input) {
    moveCursor(typing_.type(*board_, document_->clues(), cursor(), input));
    return true;
}

/// Puts the cursor where a single clue changed, so that retyping can start there.
void EditMode::followUndo(const Puzzle& before) {
    CellSet changed;
    for (const Cell cell : allCells)
        if (before.position.clues[cell] != document_->clues()[cell])
            changed.insert(cell);
    if (changed.size() == 1 && isActive())
        moveCursor(changed.first());
}

} // namespace lowbit
