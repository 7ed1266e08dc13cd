#include "ui/window/stage.h"

#include "ui/parts/actions.h"
#include "ui/window/desk.h"

namespace lowbit {

Stage::Stage() : banner_(new Banner), column_(new QVBoxLayout(this)) {
    auto* frame = new BoardFrame;
    board_ = frame->view();
    auto* side = new QWidget;
    panels_ = new QVBoxLayout(side);
    panels_->setContentsMargins(0, 0, 0, 0);
    panels_->setSpacing(10);
    panels_->addStrut(digitsWide(*this, 49));
    panels_->addWidget(banner_); // Under the panel, where its coming and going moves nothing.

    splitter_ = new SidebarSplitter(makeDesk(frame, side));

    column_->setContentsMargins(14, 10, 14, 2);
    column_->setSpacing(10);
    column_->addWidget(recoveryBanner_);
    column_->addWidget(splitter_, 1);

    connect(board_, &BoardView::typed, this, &Stage::dispatch);
    connect(board_, &BoardView::pointedCellChanged, this,
            [this] { mode_->point(board_->pointedCell()); });
    connect(board_, &BoardView::currentCellChanged, this, [this] {
        for (Mode* mode : modes_)
            mode->moveCursor(board_->currentCell());
        refresh();
    });
}

void Stage::addMode(Mode& mode, const QString& name) {
    modes_.push_back(&mode);
    const auto key = static_cast<Qt::Key>(Qt::Key_1 + modeActions().size());
    QAction* action = modeActions_.addAction(
        makeAction(this, name, Qt::CTRL | key, [this, &mode] { setMode(mode); }));
    action->setCheckable(true);
    panels_->insertWidget(0, mode.panel(), 1);
    if (mode.footer() != nullptr)
        column_->addWidget(mode.footer());

    connect(&mode, &Mode::wanted, this, [this, &mode] {
        if (!mode.isActive())
            setMode(mode);
    });
    connect(&mode, &Mode::cursorMoved, board_, &BoardView::setCurrentCell);
    connect(&mode, &Mode::sceneChanged, this, [this, &mode] {
        if (mode.isActive())
            refresh();
    });
    connect(&mode, &Mode::notice, this, [this](const QString& text) { banner_->inform(text); });
    connect(&mode, &Mode::warning, this, [this](const QString& text) { banner_->warn(text); });
    goHome();
}

void Stage::setMode(Mode& mode) {
    if (std::exchange(mode_, &mode) != &mode)
        banner_->dismissNotice();
    modeActions().at(std::ranges::find(modes_, mode_) - modes_.begin())->setChecked(true);
    board_->setFocus();
    // Hiding comes first, or the window would grow to hold two panels.
    for (const bool active : {false, true}) {
        for (Mode* each : modes_) {
            if ((each == mode_) != active)
                continue;
            each->panel()->setVisible(active);
            if (each->footer() != nullptr)
                each->footer()->setVisible(active);
            each->setActive(active);
        }
    }
    refresh();
}

void Stage::refresh() {
    board_->setScene(mode_->scene());
}

void Stage::dispatch(Input input) {
    if (mode_->handle(input))
        return;
    goHome();
    mode_->handle(input);
}

} // namespace lowbit
