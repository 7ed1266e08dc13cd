#pragma once

#include "ui/collection/listed_records.h"

#include <QWidget>

class QComboBox;
class QLineEdit;
class QSpinBox;

namespace lowbit {

/// The fields that filter a collection's list.
class FilterBar : public QWidget {
    Q_OBJECT

public:
    FilterBar();

    void clear();
    /// Lists only the records that do not have exactly one solution.
    void showOnlyFlawed();
    /// Filters by this level. If the list is already filtered by this level, the filter is removed.
    void toggleLevel(Level level);

signals:
    void changed(const lowbit::ListedRecords::Filter& filter);

private:
    void emitChanged();

    QLineEdit* text_;
    QComboBox* kind_;
    QComboBox* technique_;
    QSpinBox* fewestClues_;
    QSpinBox* mostClues_;
    std::vector<ListedRecords::Filter> kinds_; ///< The filter for each item of the combo box kind_.
};

} // namespace lowbit
