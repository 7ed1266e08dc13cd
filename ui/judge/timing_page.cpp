#include "ui/judge/timing_page.h"

#include "core/wording/judge_text.h"
#include "core/wording/search_text.h"
#include "ui/parts/widgets.h"

#include <QHeaderView>
#include <QTableWidget>

namespace lowbit {

TimingPage::TimingPage(const Report& report) {
    QStringList headings{tr("Puzzle"), tr("Blanks"), tr("Time")};
    for (const StrategyRow& strategy : strategyTable)
        headings << SearchText::shortName(strategy.id);
    auto* table = new QTableWidget(static_cast<int>(report.timings.size()),
                                   static_cast<int>(headings.size()));
    table->setProperty("role", "list");
    table->setAccessibleName(tr("Times and steps"));
    table->setToolTip(tr("Double-click a puzzle to put it on the board."));
    table->setHorizontalHeaderLabels(headings);
    table->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    table->horizontalHeader()->setDefaultAlignment(Qt::AlignRight);
    table->horizontalHeader()->setHighlightSections(false);
    table->verticalHeader()->hide();
    table->verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 8);
    table->setShowGrid(false);
    table->setTabKeyNavigation(false);
    table->setEditTriggers(QAbstractItemView::NoEditTriggers);
    table->setSelectionBehavior(QAbstractItemView::SelectRows);
    table->setSelectionMode(QAbstractItemView::SingleSelection);

    std::vector<Grid> puzzles;
    for (const Report::Timing& timing : report.timings) {
        const QStringList cells = JudgeText::cells(timing);
        for (int column = 0; column < cells.size(); ++column) {
            auto* item = new QTableWidgetItem(cells[column]);
            item->setTextAlignment(Qt::AlignRight | Qt::AlignVCenter);
            table->setItem(static_cast<int>(puzzles.size()), column, item);
        }
        puzzles.push_back(timing.puzzle);
    }
    connect(table, &QTableWidget::cellActivated, this, [this, puzzles](int row) {
        emit puzzleWanted(puzzles.at(static_cast<std::size_t>(row)));
    });
    setLayout(makeStack({makeParagraph(JudgeText::aboutTimings(report)), table}));
}

} // namespace lowbit
