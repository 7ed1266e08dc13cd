#pragma once

#include "ui/board/scene.h"

#include <QWidget>

namespace lowbit {

/// What each kind of cell on the search's board means, by example.
class BoardKey : public QWidget {
    Q_OBJECT

public:
    BoardKey();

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
