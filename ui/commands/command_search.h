#pragma once

#include "ui/commands/commands.h"

namespace lowbit {

/// Returns the command's name as the dialog "Find a Command" shows it, such as "Save As…".
QString nameOf(const Commands::Listed& command);

/// Returns the commands that match the query. Every word of the query must occur in the command's
/// name, menu title or shortcut. Upper and lower case count as equal. The best matches come first,
/// and commands that cannot run now come last.
std::vector<Commands::Listed> commandsMatching(std::vector<Commands::Listed> commands,
                                               const QString& query);

} // namespace lowbit
