#pragma once

#include "ui/board/board_model.h"
#include "ui/parts/notifier.h"

#include <QAction>

namespace lowbit {

/// The actions that take what the board shows to the clipboard.
class BoardCopy : public QObject {
    Q_OBJECT

public:
    using Selection = std::function<std::vector<RecordIndex>()>;

    /// Copy takes the selected records in place of the board, if there are several.
    BoardCopy(const Document& document, const BoardModel& board, Notifier& notifier,
              Selection selection, QObject* parent = nullptr);

    QAction* copyAction() const { return copy_; }
    /// One for each layout.
    QList<QAction*> copyAsActions() const { return copyAs_; }

private:
    void copy(const std::vector<RecordIndex>& selected);
    void copyAs(Layout layout);

    const Document* document_;
    const BoardModel* board_;
    Notifier* notifier_;
    QAction* copy_;
    QList<QAction*> copyAs_;
};

} // namespace lowbit
