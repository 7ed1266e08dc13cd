#include "ui/print/flawed_puzzles.h"

#include "core/engine/engine.h"
#include "core/wording/board_text.h"
#include "core/wording/diagnosis_text.h"

namespace lowbit {

FlawedPuzzles FlawedPuzzles::in(const BookletRequest& request, const Cancelled& cancelled) {
    FlawedPuzzles found;
    for (const BookletRequest::Item& item : request.puzzles) {
        if (cancelled())
            break;
        const Givens puzzle = request.contents.givens(item.record);
        if (!request.contents.isReadable(item.record))
            found.flaws_.push_back({item.record});
        else if (const Verdict verdict = verdictOf(
                     puzzle.clues, answerOf(puzzle, {.limit = 2, .cancelled = cancelled}));
                 verdict != Verdict::Unique)
            found.flaws_.push_back({item.record, verdict});
    }
    return found;
}

bool FlawedPuzzles::contains(RecordIndex record) const {
    return std::ranges::count(flaws_, record, &Flaw::record) > 0;
}

QString FlawedPuzzles::describe(const Contents& contents) const {
    Q_ASSERT(!empty());
    constexpr std::size_t mostNamed = 8;
    if (const std::optional<Verdict> verdict = flaws_.front().verdict;
        verdict && !contents.isCollection())
        return tr("This puzzle does not have exactly one solution.") + "\n\n" +
               DiagnosisText::name(*verdict);
    QStringList lines{tr("Not every puzzle to be printed has exactly one solution."), {}};
    for (const Flaw& flaw : std::span(flaws_).first(std::min(flaws_.size(), mostNamed)))
        lines << tr("No. %1: %2")
                     .arg(BoardText::number(contents.numberOf(flaw.record)),
                          flaw.verdict ? DiagnosisText::name(*flaw.verdict)
                                       : tr("Unreadable, so it cannot be printed"));
    if (flaws_.size() > mostNamed)
        lines << tr("And %1 more.").arg(BoardText::number(flaws_.size() - mostNamed));
    return lines.join(u'\n');
}

} // namespace lowbit
