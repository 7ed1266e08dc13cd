#pragma once

#include "ui/board/board_model.h"
#include "ui/commands/commands.h"
#include "ui/document/document.h"
#include "ui/parts/notifier.h"

namespace lowbit {

/// Runs Copy and Copy As, which put what the board shows on the clipboard.
class BoardCopy : public QObject {
    Q_OBJECT

public:
    /// Returns the records that are selected in the list.
    using Selection = std::function<std::vector<RecordIndex>()>;

    /// If several records are selected, Copy copies those records in place of the board.
    BoardCopy(const Document& document, const BoardModel& board, Commands& commands,
              Notifier& notifier, const Selection& selection, QObject* parent);

private:
    void copy(const std::vector<RecordIndex>& selected);
    void copyAs(Layout layout);

    const Document* document_;
    const BoardModel* board_;
    Notifier* notifier_;
};

} // namespace lowbit
