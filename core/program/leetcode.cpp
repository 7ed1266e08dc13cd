#include "core/program/leetcode.h"

#include "core/program/board_driver.h"

namespace lowbit {
namespace {

std::vector<CodeBlock> classesAround(const CodeText& code, qsizetype position,
                                     SourceLanguage language) {
    if (language != SourceLanguage::Python)
        return code.blocksAround(position);
    // In Python, the last line that is not indented starts the outermost block.
    const auto starts = matchesIn(code.code().left(position), R"((?m)^(?:class\s+(\w+)|\w))");
    if (starts.isEmpty() || !starts.last().hasCaptured(1))
        return {};
    return {{starts.last().captured(1)}};
}

/// Returns an expression for a new object of the innermost class.
QString newObject(const std::vector<CodeBlock>& classes, SourceLanguage language) {
    QStringList names;
    QString object;
    for (const CodeBlock& block : classes) {
        names << block.className;
        // In Java, an object of an inner class belongs to an object of the outer class.
        object = object.isEmpty() || block.isStatic ? "new " + names.join(u'.') + "()"
                                                    : object + ".new " + block.className + "()";
    }
    if (language == SourceLanguage::Cpp)
        return "(*lowbit_own(new " + names.join("::") + "()))";
    return language == SourceLanguage::Python ? names.first() + "()" : object;
}

/// Returns the arguments after the board. Only C has any, and LeetCode has changed them once.
QString sizeArguments(const QString& parameters) {
    QString arguments;
    for (const QString& parameter : parameters.split(u',').mid(1))
        arguments += parameter.contains(u'*') ? ", lowbit_sizes" : ", 9";
    return arguments;
}

} // namespace

std::optional<SolveFunction> SolveFunction::in(const SourceDraft& draft) {
    const CodeText code = draft.code();
    const LanguageRow& row = rowOf(draft.language());
    const bool hasTypes = !row.mainFunction.isEmpty();
    std::optional<SolveFunction> best;
    for (const QRegularExpressionMatch& match : matchesIn(code.code(), row.solveFunction)) {
        const SolveFunction found{match.captured(1), match.captured(2), match.capturedStart(),
                                  classesAround(code, match.capturedStart(), row.id),
                                  hasTypes ? match.captured(2).section(u',', 0, 0).contains("int")
                                           : !code.hasQuoted(R"(^\.$)")};
        const auto rank = [](const SolveFunction& one) {
            return std::pair(one.isInSolutionClass(), one.name == "solveSudoku");
        };
        const bool isInFunction = std::ranges::any_of(
            found.classes, [](const CodeBlock& block) { return block.className.isEmpty(); });
        if (!isInFunction && (!best || rank(found) > rank(*best)))
            best = found;
    }
    return best;
}

SourceDraft SolveFunction::withoutTests(SourceDraft draft) const {
    static const QRegularExpression definition(
        R"(^((async )?(def|function)|class|from|import)\b|^@|^[\w. ]+=\s*(function|class|lambda|)"
        R"(require|(\([^()]*\)|\w+)\s*=>))");
    static const QRegularExpression startsTests(
        R"(\b((?i)solve_?sudoku|Solution|main|test\w*|input|stdin|readline|readFileSync)\b|\.on\()");
    const QString code = draft.code().code();
    std::vector<SourceDraft::Edit> edits;
    // A statement goes on over empty lines, indented lines, closing brackets and further branches.
    const QString statement =
        R"((?m)^[\w@].*(\n(?=[\s{})\]]|(else|elif|except|finally|catch)\b).*)*)";
    for (const QRegularExpressionMatch& match : matchesIn(code, statement)) {
        const QString text = match.captured();
        if (match.capturedStart() > position && !text.contains(definition) &&
            (text.contains(startsTests) || !edits.empty()))
            edits.push_back({match.capturedStart(), match.capturedEnd()});
    }
    draft.apply(std::move(edits));
    return draft;
}

SourceDraft SolveFunction::withDriver(SourceDraft draft) const {
    const SourceLanguage language = draft.language();
    std::vector<CodeBlock> owners = classes;
    const bool needsClass = language == SourceLanguage::Java && classes.empty();
    if (needsClass)
        owners = {{"Solution"}};

    if (language == SourceLanguage::Java) {
        draft.replace(R"(\bprivate\b)", "");
        draft.parts.mainClass = "lowbit_driver";
    } else if (language == SourceLanguage::Python) {
        draft.replace(R"(\b__name__(\s*==))", R"("solution"\1)");
    } else if (language != SourceLanguage::JavaScript) {
        draft.replace(rowOf(language).mainFunction, "unused_main");
    }
    if (needsClass)
        draft.after += "}\n";
    draft.addDriver("headers");
    if (!draft.code().has(R"(\bbool\s*;|\bdefine\s+bool\b)"))
        draft.addDriver("bool");
    draft.addDriver("leetcode", {{"@FUNCTION@",
                                  owners.empty() ? name : newObject(owners, language) + '.' + name},
                                 {"@SIZES@", sizeArguments(parameters)},
                                 {"@CELL@", takesNumbers ? "int" : "char"},
                                 {"@PUZZLE@", boardFile},
                                 {"@ANSWERS@", answerFile}});
    if (language == SourceLanguage::Java && draft.code().has(R"(\bPair\s*<)") &&
        !draft.code().has(R"(\b(class|record) Pair\b)"))
        draft.addDriver("pair");
    if (needsClass)
        draft.before += "class Solution {\n";
    return draft;
}

} // namespace lowbit
