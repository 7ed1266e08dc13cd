#pragma once

#include "ui/collection/listed_records.h"

#include <QWidget>

class QComboBox;
class QLineEdit;
class QSpinBox;

namespace lowbit {

/// The fields that narrow a collection's list.
class FilterBar : public QWidget {
    Q_OBJECT

public:
    FilterBar();

    void clear();
    /// Lists only this level, or if it did, all again.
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
    std::vector<ListedRecords::Filter> kinds_; ///< One for each item of kind_.
};

} // namespace lowbit
