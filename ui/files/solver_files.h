#pragma once

#include "core/board/cancel.h"
#include "core/program/source.h"

#include <vector>

namespace lowbit {

/// The most solvers that Lowbit takes from a folder.
inline constexpr std::size_t mostSolverFiles = 500;

/// Returns the file's text if the file is the source of a program. Returns nothing for any other
/// file, such as a Python file that holds only a puzzle.
std::optional<Source> solverIn(const QString& path);

/// Returns the solvers among these files, and in these folders and their subfolders, sorted by
/// name. A solver from a folder is named by its path inside that folder. The function stops when it
/// has found more than mostSolverFiles solvers.
std::vector<Source> solversIn(const QStringList& paths, const Cancelled& cancelled);

} // namespace lowbit
