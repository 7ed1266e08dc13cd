#include "app/cli/replay_output.h"

#include "app/cli/json.h"
#include "core/wording/replay_text.h"

namespace lowbit::cli {

const char* verdictOf(const Finding& finding) {
    return finding.isIllegal()                           ? "illegal"
           : finding.kind == Finding::Kind::LostSolution ? "lost-solution"
           : finding.kind == Finding::Kind::Solved       ? "solved"
                                                         : "unfinished";
}

QString sentencesOf(const Replay& replay, const QString& separator) {
    return QStringList{ReplayText::heading(replay.finding) + '.',
                       ReplayText::explanation(replay.finding), ReplayText::strategyMatch(replay)}
        .join(separator)
        .trimmed()
        .replace(QChar::Nbsp, u' ');
}

QJsonObject replayObject(const Replay& replay) {
    QJsonArray follows;
    for (const Strategy strategy : replay.strategyMatch.follows)
        follows.append(QString::fromUtf8(rowOf(strategy).keyword));
    QJsonObject object{{"verdict", verdictOf(replay.finding)},
                       {"step", static_cast<qint64>(replay.finding.step)},
                       {"line", static_cast<qint64>(replay.finding.line)},
                       {"follows", follows},
                       {"nearest", QString::fromUtf8(rowOf(replay.strategyMatch.nearest).keyword)},
                       {"text", sentencesOf(replay, " ")}};
    if (const std::optional<Departure>& first = replay.strategyMatch.first) {
        constexpr std::array kinds{"digit-order", "tie-break", "other-cell", "turns-back",
                                   "goes-on"};
        object["departure"] =
            QJsonObject{{"step", static_cast<qint64>(first->step)},
                        {"kind", kinds.at(static_cast<std::size_t>(first->kind))}};
    }
    return object;
}

} // namespace lowbit::cli
