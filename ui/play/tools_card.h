#pragma once

#include "ui/commands/commands.h"
#include "ui/parts/widgets.h"

namespace lowbit {

/// The card that the command More Tools shows: corner marks, links, colours, highlights and
/// bookmarks.
class ToolsCard : public Card {
    Q_OBJECT

public:
    explicit ToolsCard(const Commands& commands);
};

} // namespace lowbit
