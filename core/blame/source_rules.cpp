// These rules only read the source. They look for code that is nearly always a bug in a solver. So
// they may be used only when the program is already known to give a wrong answer.

#include "core/blame/rules.h"

namespace lowbit {
namespace {

/// Returns a sum such as `r / 3 + c / 3` if the line has one. On the classic board, a sum of two
/// such parts has nine different results only if exactly one part is multiplied by 3.
QString sumWithTooFewResults(const QString& line, const QRegularExpression& wholeSum) {
    for (const QRegularExpressionMatch& match : wholeSum.globalMatch(line)) {
        const auto isMultiplied = [&match](int group) {
            return !match.captured(group).isEmpty() || !match.captured(group + 1).isEmpty();
        };
        if (isMultiplied(2) == isMultiplied(4))
            return match.captured(1);
    }
    return {};
}

/// Returns whether a line of the function matches.
bool hasLine(const Outline& outline, SourceLine header, const QRegularExpression& pattern) {
    for (SourceLine line = header + 1; line <= outline.size(); ++line)
        if (outline.text(line).contains(pattern) && outline.functionAround(line) == header)
            return true;
    return false;
}

/// Returns whether the line is nothing but a call of this function.
bool isBareCall(const QString& line, const QString& function) {
    return line.contains(
        QRegularExpression(R"(^\s*(?:(?:if\s*\(.*\)|\}?\s*else:?)\s*)?(?:\w+(?:\.|->|::))?)" +
                           function + R"(\s*\((?:[^()]|\([^()]*\))*\)\s*;?\s*$)"));
}

} // namespace

std::optional<Suspicion> findWrongFormula(const Outline& outline, const Dimensions& dimensions) {
    static const QString part =
        R"(({box}\s*\*\s*)?(?:(?:Math\.floor|Math\.trunc|int|~~)?\(\w+\s*(?://?|%)\s*{box}\)|\w+\s*(?://?|%)\s*{box})(\s*\*\s*{box})?)";
    const QRegularExpression wholeSum = dimensions.pattern(
        R"((?:\[|[^=!<>+*-]=|return)\s*()" + part + R"(\s*\+\s*)" + part + R"()\s*(?:[\];,]|$))");
    for (SourceLine line = 1; line <= outline.size(); ++line)
        if (const QString sum = sumWithTooFewResults(outline.text(line), wholeSum); !sum.isEmpty())
            return Suspicion{
                Certainty::Proven,
                {.cause = Blame::Cause::WrongFormula, .lines = {line}, .line = line, .name = sum}};
    return std::nullopt;
}

std::optional<Suspicion> findLineThatCannotRun(const Outline& outline, const Dimensions&) {
    // The first pattern matches only a whole statement, and the second no label such as `case 1:`.
    static const QRegularExpression leaves(
        R"(^\s*(return|break|continue)\b([^{}]*[\w)\];])?\s*$(?<!and|or))");
    static const QRegularExpression doesWork(
        R"(^\s*(\w+\[.*\]\s*[|&^+-]?=[^=]|[\w.\[\]]+\(.*\);?\s*$))");
    static const QRegularExpression awaitsStatement(R"((\b(if|for|while)\b.*\)|\belse)\s*$)");
    for (SourceLine before = 0, line = outline.lineAfter(0); line != 0;
         before = std::exchange(line, outline.lineAfter(line))) {
        const SourceLine next = outline.lineAfter(line);
        if (outline.text(line).contains(leaves) && outline.text(next).contains(doesWork) &&
            !outline.text(before).contains(awaitsStatement) &&
            outline.parentOf(next) == outline.parentOf(line) && outline.statementOf(next) == next &&
            !outline.selfCallsIn(outline.functionAround(line)).empty())
            return Suspicion{Certainty::Proven,
                             {.cause = Blame::Cause::LeavesBeforeLine,
                              .lines = {line},
                              .line = line,
                              .name = outline.text(next).trimmed()}};
    }
    return std::nullopt;
}

std::optional<Suspicion> findUnusedResult(const Outline& outline, const Dimensions&) {
    static const QRegularExpression reportsSuccess(R"(\breturn\s*\(?([tT]rue|1)\b)");
    static const QRegularExpression goesOn(R"([|&=?(,]\s*$)");
    static const QRegularExpression returnsValue(R"(\breturn\s*[^;\s}])");
    static const QRegularExpression reportsFailure(R"(\breturn\s*\(?([fF]alse|None|null)\b)");
    for (SourceLine header = 1; header <= outline.size(); ++header) {
        const QString name = outline.functionAt(header);
        if (name.isEmpty() || !hasLine(outline, header, returnsValue))
            continue;
        for (SourceLine line = 1; line <= outline.size(); ++line) {
            if (outline.text(line - 1).contains(goesOn))
                continue;
            // An `if` after the call may learn of its success from a flag, or from the board.
            if (line == header || !outline.mentions(line, name) ||
                outline.isCondition(outline.lineAfter(line)) ||
                !isBareCall(outline.text(line), name))
                continue;
            // The line that starts the search needs no result, unless its function reports one.
            const SourceLine caller = outline.functionAround(line);
            const bool endsCaller = !outline.isInside(outline.lineAfter(line), caller);
            const QRegularExpression callsBack(R"(\b)" + outline.functionAt(caller) + R"(\()");
            const bool isSearch =
                !outline.selfCallsIn(header).empty() || hasLine(outline, header, callsBack);
            if (caller == header
                    ? hasLine(outline, header, reportsSuccess)
                    : isSearch && endsCaller && hasLine(outline, caller, reportsFailure))
                return Suspicion{Certainty::Likely,
                                 {.cause = Blame::Cause::ResultNotUsed,
                                  .lines = {line},
                                  .line = line,
                                  .name = name}};
        }
    }
    return std::nullopt;
}

std::optional<Suspicion> findCheckNeverCalled(const Outline& outline, const Dimensions&) {
    static const QRegularExpression unitWord(
        "rows?|col(umn)?s?|box(es)?|squares?|blocks?|(sub_?)?grids?|regions?|3x3",
        QRegularExpression::CaseInsensitiveOption);
    const auto stemOf = [](QString name) { return name.replace(unitWord, "*"); };
    for (SourceLine header = 1; header <= outline.size(); ++header) {
        const QString name = outline.functionAt(header);
        bool isCalled = !name.contains(unitWord) || name.contains("print", Qt::CaseInsensitive);
        SourceLines similarCalls;
        for (SourceLine line = 1; !isCalled && line <= outline.size(); ++line) {
            if (line == header || outline.functionAround(line) == 0)
                continue;
            isCalled = outline.mentions(line, name);
            for (const QString& other : Outline::namesIn(outline.text(line)))
                if (stemOf(other) == stemOf(name) && outline.functionAt(line) != other &&
                    outline.text(line).contains(other + '('))
                    similarCalls.push_back(line);
        }
        if (!isCalled && !similarCalls.empty())
            return Suspicion{Certainty::Possible,
                             {.cause = Blame::Cause::NeverCalled,
                              .lines = similarCalls,
                              .line = similarCalls.front(),
                              .name = name}};
    }
    return std::nullopt;
}

} // namespace lowbit
