#include "ui/code/call_stack_view.h"

#include "ui/code/line_words.h"

namespace lowbit {

CallStackView::CallStackView(PlaybackController& playback, SearchOptions& options)
    : playback_(&playback) {
    setProperty("role", "list");
    setProperty("dense", true);
    setAccessibleName(tr("Call stack"));
    setToolTip(
        tr("Click a call to see its variables. Double-click to go to where it placed its digit."));
    setEditTriggers(NoEditTriggers);
    setFocusPolicy(Qt::TabFocus);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    setModel(&model_);
    setBatchSize(12);
    connect(playback_, &PlaybackController::frameChanged, this, &CallStackView::refresh);
    connect(selectionModel(), &QItemSelectionModel::currentChanged, this,
            [this, &options](const QModelIndex& index) {
                if (index.isValid())
                    options.inspectCall(index.row() > 0 ? std::optional(callAt(index))
                                                        : std::nullopt);
            });
    connect(this, &QListView::pressed, playback_, &PlaybackController::pause);
    connect(this, &QListView::activated, this, [this](const QModelIndex& index) {
        const std::optional<Frame>& frame = playback_->frame();
        if (!frame || index.row() == 0)
            return;
        const Moment& moment = frame->primary.moment;
        const StepFilter placed{.depthReached = callAt(index) + 1};
        if (const auto last = moment.lastStep(); last && placed.matches(*last, moment.search()))
            playback_->goTo(moment.number());
        else
            playback_->jump({placed, Direction::Backward});
    });
}

void CallStackView::setInOneRow(bool inOneRow) {
    setFlow(inOneRow ? LeftToRight : TopToBottom);
    setUniformItemSizes(!inOneRow);
    // When the items are side by side, Qt measures every item, even those out of sight. That is
    // slow, so Qt is told to do it in batches. In a column all items have the same size, so the
    // layout is fast. There, batches would only leave the list blank until the last batch is done.
    setLayoutMode(inOneRow ? Batched : SinglePass);
    setHorizontalScrollBarPolicy(inOneRow ? Qt::ScrollBarAsNeeded : Qt::ScrollBarAlwaysOff);
    setMinimumHeight(fontMetrics().height() + 16);
    setMaximumHeight(inOneRow ? minimumHeight() : QWIDGETSIZE_MAX);
}

/// Returns the number of the call in this row, counting from 0 at the outermost call.
std::size_t CallStackView::callAt(const QModelIndex& index) const {
    return static_cast<std::size_t>(model_.rowCount() - 1 - index.row());
}

QStringList CallStackView::calls() const {
    QStringList texts;
    if (const std::optional<Frame>& frame = playback_->frame())
        for (const Call& call : callStack(frame->primary.moment, playback_->line()))
            texts.prepend(QString("%1   %2")
                              .arg(texts.size() + 1, frame->board().cellCount() < 100 ? 2 : 3, 10,
                                   QChar(0x2007)) // A space as wide as a digit.
                              .arg(LineWords::summary(call, frame->board())));
    return texts;
}

void CallStackView::refresh() {
    if (!isVisible())
        return;
    if (const QStringList texts = calls(); texts != model_.stringList()) {
        model_.setStringList(texts);
        setCurrentIndex(model_.index(0));
    }
}

void CallStackView::showEvent(QShowEvent* event) {
    QListView::showEvent(event);
    refresh();
}

Drawing CallStackView::drawing() const {
    return Drawing::ofText(calls().join(u'\n'), font());
}

} // namespace lowbit
