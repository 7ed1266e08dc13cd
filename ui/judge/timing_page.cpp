#include "ui/judge/timing_page.h"

#include "core/wording/judge_text.h"
#include "core/wording/search_text.h"

#include <QHeaderView>

namespace lowbit {

TimingPage::TimingPage(ShownCase& shown) : shown_(&shown) {
    table_->setToolTip(tr("Select a puzzle to see it on the board."));
    table_->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    QVBoxLayout* column = makeStack({caption_, table_});
    column->setContentsMargins(6, 2, 0, 0);
    column->setSpacing(4);
    setLayout(column);
    connect(shown_, &ShownCase::changed, this, &TimingPage::refresh);
    connect(table_, &QTableWidget::itemSelectionChanged, this, [this] {
        const QModelIndexList rows = table_->selectionModel()->selectedRows();
        shown_->selectTimedPuzzle(
            rows.isEmpty()
                ? std::nullopt
                : std::optional(
                      report_->timings.at(static_cast<std::size_t>(rows.first().row())).puzzle));
    });
}

QStringList TimingPage::headings() {
    QStringList headings{tr("Puzzle"), tr("Blanks"), tr("Time")};
    for (const StrategyRow& strategy : usualStrategies)
        headings << SearchText::shortName(strategy.id);
    return headings;
}

void TimingPage::refresh() {
    if (shown_->failureOnBoard() != nullptr)
        table_->clearSelection();
    if (report_ == shown_->report())
        return;
    report_ = shown_->report();
    table_->clearSelection();
    QList<QStringList> rows;
    if (report_) {
        caption_->setText(JudgeText::aboutTimings(*report_));
        for (const Report::Timing& timing : report_->timings)
            rows << JudgeText::cells(timing);
    }
    table_->setRows(rows);
}

/// When another tab is chosen, the board returns to the puzzle that the report describes.
void TimingPage::hideEvent(QHideEvent* /*event*/) {
    if (isHidden())
        table_->clearSelection();
}

} // namespace lowbit
