#pragma once

#include "ui/collection/listing.h"

#include <QWidget>

class QComboBox;
class QLineEdit;

namespace lowbit {

/// The fields that narrow a collection's list.
class FilterBar : public QWidget {
    Q_OBJECT

public:
    FilterBar();

    void clear();

signals:
    void changed(const lowbit::Listing::Filter& filter);

private:
    void announce();

    QLineEdit* text_;
    QComboBox* kind_;
    std::vector<Listing::Filter> kinds_; ///< One for each item of kind_.
};

} // namespace lowbit
