#pragma once

#include "ui/play/play_tools.h"

namespace lowbit {

/// Runs the commands for a player's tools: pencil marks, colours, highlights and bookmarks.
class ToolCommands : public QObject {
    Q_OBJECT

public:
    ToolCommands(const Document& document, PlayTools& tools, Commands& commands, QObject* parent);

    /// Hides the extra tools while a list of steps needs their room, and brings them back after.
    void makeRoom(bool needed);

private:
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
    /// Set while room is made: whether the extra tools were shown before that.
    std::optional<bool> wasShown_;
};

} // namespace lowbit
