#pragma once

#include "core/replay/replay.h"

#include <QJsonObject>

namespace lowbit::cli {

/// Returns a keyword such as "lost-solution".
const char* verdictOf(const Finding& finding);
QString sentencesOf(const Replay& replay, const QString& separator);
QJsonObject replayObject(const Replay& replay);

} // namespace lowbit::cli
