#pragma once

#include "ui/play/play_tools.h"

namespace lowbit {

/// The actions for a player's tools. A letter is their key only while the mode has the board.
class ToolActions : public QObject {
    Q_OBJECT

public:
    ToolActions(const Document& document, BoardModel& board, PlayTools& tools, Mode& mode,
                QWidget* menuOwner);

    /// Folds the further tools away for as long as something else needs their room.
    void makeRoom(bool needed);

    QAction* pencil = nullptr;
    QAction* corner = nullptr;
    QAction* automatic = nullptr;
    QAction* link = nullptr;
    QList<QAction*> colours;
    QAction* candidateColour = nullptr;
    QList<QAction*> highlights; ///< The nine digits, and then pairs.
    QList<QAction*> whatIf;
    QAction* switchKind = nullptr;
    QAction* selectAlike = nullptr;
    QAction* startTyping = nullptr;
    QAction* showMore = nullptr; ///< Checked while the further tools are on show.

    QList<QAction*> menus;

private:
    QAction* tool(const QString& text, const Keys& letter, std::function<void()> act);
    QAction* penAction(const QString& text, Qt::Key letter, Pen pen);
    QList<QAction*> makeColours();
    QList<QAction*> makeHighlights();
    void makeWhatIf(const Document& document, BoardModel& board);

    PlayTools* tools_;
    Mode* mode_;
    std::optional<bool> wasShown_; ///< Before room was made.
};

} // namespace lowbit
