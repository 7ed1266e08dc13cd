#include "ui/window/mode_controller.h"

#include <QPointer>

namespace lowbit {

ModeController::ModeController(const Document& document, BoardModel& model, BoardView& view,
                               Modes modes, QObject* parent)
    : QObject(parent), document_(&document), model_(&model), view_(&view), modes_(modes),
      home_(modes.edit) {
    add(*modes.edit, tr("&Edit"), Qt::Key_1);
    add(*modes.play, tr("&Play"), Qt::Key_2);
    add(*modes.search, tr("&Search"), Qt::Key_3);
    connect(view_, &BoardView::typed, this, &ModeController::dispatch);
    connect(view_, &BoardView::cellClicked, this,
            [this](Cell cell, Digit candidate) { active_->click(cell, candidate); });
    connect(view_, &BoardView::cellDoubleClicked, this,
            [this](Cell cell, Digit candidate) { active_->doubleClick(cell, candidate); });
    connect(view_, &BoardView::currentCellChanged, this,
            [this] { model_->setScene(active_->scene()); });

    // Clearing the board or repairing it during a visit leaves no game to return to.
    connect(document_, &Document::cluesChanged, this, [this] {
        const bool sameRecord =
            record_ == std::pair(document_->id(), document_->contents().current);
        if (active_ == modes_.edit && sameRecord && !document_->puzzle().isInProgress())
            home_ = active_;
    });
    connect(document_, &Document::currentChanged, this,
            [this] { record_ = {document_->id(), document_->contents().current}; });
    connect(document_, &Document::currentChanged, this, &ModeController::protectGame);
    connect(document_, &Document::puzzleChanged, this, [this](const Puzzle& before) {
        if (!before.isInProgress())
            protectGame();
    });
    goHome();
}

void ModeController::add(Mode& mode, const QString& name, Qt::Key key) {
    QAction* action = actions_.addAction(makeAction(this, name, Qt::CTRL | key, [this, &mode] {
        if (&mode != modes_.search || active_ != modes_.play) {
            choose(mode);
            return;
        }
        actions().at(1)->setChecked(true); // Play's, which stays.
        emit searchRequested();
    }));
    action->setCheckable(true);
    connect(&mode, &Mode::activeChanged, action, &QAction::setChecked);
    connect(&mode, &Mode::wanted, this, [this, &mode] {
        if (!mode.isActive())
            &mode == modes_.play ? choose(mode) : show(mode);
    });
    connect(&mode, &Mode::typed, this, &ModeController::dispatch);
    connect(&mode, &Mode::cursorMoved, view_, &BoardView::setCurrentCell);
    connect(view_, &BoardView::currentCellChanged, &mode, [this, &mode] {
        mode.moveCursor(view_->currentCell());
        mode.noteSelection(view_->selectedCells());
    });
    connect(view_, &BoardView::selectedCellsChanged, &mode,
            [this, &mode] { mode.noteSelection(view_->selectedCells()); });
    connect(&mode, &Mode::selectionWanted, view_, &BoardView::selectCells);
    connect(&mode, &Mode::sceneChanged, this, [this, &mode] {
        if (mode.isActive())
            model_->setScene(mode.scene());
    });
}

void ModeController::choose(Mode& mode) {
    if (&mode != modes_.search)
        home_ = &mode;
    show(mode);
}

void ModeController::startOnPuzzle() {
    view_->setCurrentCell({});
    view_->selectCells({Cell()});
    choose(document_->puzzle().isInProgress() ? *modes_.play : *modes_.edit);
}

/// A game has come on the board, from the list or by an undo.
void ModeController::protectGame() {
    if (!document_->puzzle().isInProgress())
        return;
    home_ = modes_.play;
    if (active_ == modes_.edit) {
        const QPointer focus = view_->window()->focusWidget(); // Stepping through the list goes on.
        goHome();
        if (focus && focus->isVisible())
            focus->setFocus();
    }
}

void ModeController::show(Mode& mode) {
    view_->setFocus();
    Mode* before = std::exchange(active_, &mode);
    if (before == &mode)
        return;
    if (before != nullptr)
        before->setActive(false);
    model_->setEditing(mode.editing());
    view_->setSelectsMany(mode.editing() == BoardModel::Editing::Entries);
    mode.setActive(true);
    model_->setScene(mode.scene());
    emit modeChanged();
}

void ModeController::dispatch(Input input) {
    const bool visitingEdit = active_ == modes_.edit && home_ != active_;
    if (!visitingEdit && active_->handle(input))
        return;
    goHome();
    active_->handle(input);
}

} // namespace lowbit
