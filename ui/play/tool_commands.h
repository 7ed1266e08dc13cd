#pragma once

#include "ui/play/play_tools.h"

namespace lowbit {

/// Runs the commands for a player's tools: pencil marks, colours, highlights and bookmarks.
class ToolCommands : public QObject {
    Q_OBJECT

public:
    ToolCommands(const Document& document, PlayTools& tools, Commands& commands, QObject* parent);

    /// Hides the extra tools while a list of steps needs their space, and shows them again
    /// afterwards.
    void makeRoom(bool needed);

private:
    void showTools();
    QAction* registerPen(CommandId id, Pen pen);
    void registerNotes();
    void registerColours();
    void registerHighlights();
    void registerBookmarks(const Document& document);
    QAction* followTools(QAction* action, const std::function<bool()>& isChecked) const {
        return checkedWhile(action, tools_, &PlayTools::changed, isChecked);
    }

    PlayTools* tools_;
    Commands* commands_;
    QAction* moreTools_; ///< Checked while the extra tools are shown.
    /// Whether the extra tools were shown before makeRoom() hid them. This is empty while no list
    /// of steps needs the space.
    std::optional<bool> wasShown_;
};

} // namespace lowbit
