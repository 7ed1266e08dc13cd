#pragma once

#include "core/recording/line_trace.h"

#include <QSet>
#include <QTreeWidget>

namespace lowbit {

/// Lists the variables of a learner's program as a tree. A mask is shown as bits and as digits. A
/// variable that the person has expanded stays expanded when other variables are shown.
class VariablesView : public QTreeWidget {
    Q_OBJECT

public:
    VariablesView();

    void setVariables(std::vector<Variable> variables);
    /// Shows this sentence in place of the variables.
    void setPlaceholder(const QString& sentence);

protected:
    void paintEvent(QPaintEvent* event) override;
    void changeEvent(QEvent* event) override;

private:
    static QString pathOf(const QTreeWidgetItem& item);
    static QString valueOf(const Variable& variable);
    void refresh();
    void fill(QTreeWidgetItem& parent, const std::vector<Variable>& variables);

    std::vector<Variable> variables_;
    /// The paths of the expanded variables, such as "rows[3]". A solver that is a class keeps its
    /// state in its object, so that object starts expanded.
    QSet<QString> expanded_{"this", "self"};
    QString placeholder_;
};

} // namespace lowbit
