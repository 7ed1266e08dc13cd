#pragma once

#include "core/program/source_draft.h"

namespace lowbit {

/// Finds the strings in the source that name data files, and removes their folders. For example,
/// "C:/euler/p096.txt" becomes "p096.txt". The program then reads and writes these files in its
/// temporary working folder. Paths of folders become ".". The names of the files are added to
/// CompleteSource::namedFiles.
void moveNamedFiles(SourceDraft& draft);

} // namespace lowbit
