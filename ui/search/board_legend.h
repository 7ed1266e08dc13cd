#pragma once

#include "ui/board/scene.h"

#include <QWidget>

namespace lowbit {

/// The legend of the board in Watch mode. It shows a sample of each kind of cell, with its
/// meaning.
class BoardLegend : public QWidget {
    Q_OBJECT

public:
    BoardLegend();

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    struct Entry {
        CellLook look;
        QString meaning;
    };

    std::vector<Entry> entries_;
};

} // namespace lowbit
