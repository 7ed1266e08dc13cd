#pragma once

#include "core/logic/deduction.h"

#include <QLineEdit>
#include <QTreeWidget>

namespace lowbit {

/// Steps to choose from: a path in its order, or the options under their techniques, with a filter.
class StepList : public QWidget {
    Q_OBJECT

public:
    StepList();

    /// To be grouped, each technique's steps must come together.
    void setSteps(const std::vector<Deduction>& steps, bool grouped);
    void setChosen(std::size_t step);
    /// The nearest step before or after this one that the filter lets through.
    std::optional<std::size_t> neighbourOf(std::size_t step, bool after) const;

signals:
    /// None if the filter lets none through.
    void chosen(std::optional<std::size_t> step);

private:
    void applyFilter();

    QLineEdit* filter_ = new QLineEdit;
    QTreeWidget* tree_ = new QTreeWidget;
    QStringList lines_;
    std::vector<QTreeWidgetItem*> items_; ///< One for each step.
};

} // namespace lowbit
