#include "ui/judge/result_table.h"

#include <QHeaderView>

namespace lowbit {

ResultTable::ResultTable(const QString& accessibleName, const QStringList& headings,
                         Qt::Alignment alignment)
    : QTableWidget(0, static_cast<int>(headings.size())), alignment_(alignment | Qt::AlignVCenter) {
    setProperty("role", "list");
    setAccessibleName(accessibleName);
    setHorizontalHeaderLabels(headings);
    horizontalHeader()->setSectionResizeMode(QHeaderView::ResizeToContents);
    horizontalHeader()->setDefaultAlignment(alignment_);
    horizontalHeader()->setHighlightSections(false);
    verticalHeader()->hide();
    verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 8);
    setShowGrid(false);
    setWordWrap(false);
    setTabKeyNavigation(false);
    setEditTriggers(NoEditTriggers);
    setSelectionBehavior(SelectRows);
    setSelectionMode(SingleSelection);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
}

void ResultTable::setRows(const QList<QStringList>& rows) {
    setRowCount(static_cast<int>(rows.size()));
    for (int row = 0; row < rowCount(); ++row) {
        for (int column = 0; column < columnCount(); ++column) {
            if (item(row, column) == nullptr) {
                setItem(row, column, new QTableWidgetItem);
                item(row, column)->setTextAlignment(alignment_);
            }
            item(row, column)->setText(rows[row].value(column));
        }
    }
}

} // namespace lowbit
