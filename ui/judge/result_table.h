#pragma once

#include <QTableWidget>

namespace lowbit {

/// A table of texts that cannot be edited. The person selects one whole row at a time.
class ResultTable : public QTableWidget {
public:
    ResultTable(const QString& accessibleName, const QStringList& headings,
                Qt::Alignment alignment);

    /// Updates the cells in place, so that the table keeps its selection and its scroll position.
    void setRows(const QList<QStringList>& rows);

private:
    Qt::Alignment alignment_;
};

} // namespace lowbit
