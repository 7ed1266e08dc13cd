#pragma once

#include "ui/play/play_tools.h"

namespace lowbit {

/// Runs the commands for a player's tools: pencil marks, colours, highlights and bookmarks.
class ToolCommands : public QObject {
    Q_OBJECT

public:
    ToolCommands(const Document& document, PlayTools& tools, Commands& commands, QObject* parent);

    /// Pass true when the list of steps opens, and false when it closes. The extra tools (see
    /// ToolsCard) use the same space as that list, so they are hidden while the list is open.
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
    /// Whether the extra tools were shown before makeRoom() hid them. Holds no value while the list
    /// of steps is closed.
    std::optional<bool> wasShown_;
};

} // namespace lowbit
