#include "app/cli/rules_note.h"

#include "core/diagnosis/other_rules.h"
#include "core/formats/board_hints.h"

#include <QDeadlineTimer>

namespace lowbit::cli {

std::optional<Rules> likelyRulesOf(const Givens& puzzle) {
    const QDeadlineTimer deadline(std::chrono::seconds(1));
    return puzzle.isSukaku()
               ? std::nullopt
               : rulesThatMakeUnique(puzzle.clues, [&] { return deadline.hasExpired(); });
}

QString noteOnRules(Rules rules) {
    return QString("has several solutions, but exactly one as a %1 puzzle; if it is one, add "
                   "--rules %1")
        .arg(keywordOf(rules));
}

} // namespace lowbit::cli
