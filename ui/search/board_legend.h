#pragma once

#include "ui/board/scene.h"
#include "ui/playback/playback_controller.h"

#include <QWidget>

namespace lowbit {

/// The legend of the board in Watch mode. It shows a sample of each kind of cell, with its
/// meaning.
class BoardLegend : public QWidget {
    Q_OBJECT

public:
    /// The samples use the symbols of the board that is searched.
    explicit BoardLegend(const PlaybackController& playback);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    struct Entry {
        CellLook look;
        QString meaning;
    };

    void setBoard(const Board& board);

    Board board_;
    std::vector<Entry> entries_;
};

} // namespace lowbit
