#pragma once

#include "ui/commands/commands.h"

namespace lowbit {

/// Returns the command's name as the palette shows it, such as "Save As…".
QString nameOf(const Commands::Listed& command);

/// Returns the commands whose name, group or shortcut contains every word of the query, in any
/// letter case. The best matches come first, and commands that cannot run now come last.
std::vector<Commands::Listed> commandsMatching(std::vector<Commands::Listed> commands,
                                               const QString& query);

} // namespace lowbit
