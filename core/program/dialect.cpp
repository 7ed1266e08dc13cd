#include "core/program/dialect.h"

namespace lowbit {
namespace {

/// Returns whether the code uses something that only Python 2 has, and nothing that only Python 3
/// has. Otherwise a `print` without parentheses is a mistake, which the learner must be told about.
bool isPython2(const CodeText& code) {
    const bool hasOldNames =
        code.has(R"(\b(xrange|raw_input)\()") && !code.has(R"(\b(xrange|raw_input)\s*=)");
    const bool hasPrintStatement =
        code.has(R"((?m)(^|[:;])[ \t]*print([ \t]+[^\s(=]|["']|[ \t]*\(.*\)[ \t]*[%,]))");
    const bool hasNewSyntax =
        code.has(R"(\bprint\s*\((\*|.*\b(end|sep)\s*=)|\bf["']|\)\s*->|:=|\bnonlocal\b)");
    return hasOldNames || (hasPrintStatement && !hasNewSyntax);
}

void translateFromPython2(SourceDraft& draft) {
    // The arguments of a print statement reach to the end of the line, or of an open parenthesis.
    const QString print = R"((?m)(^[ \t]*|[:;][ \t]*)print\b(?![ \t]*\([^()\n]*\)[ \t]*$)[ \t]*)"
                          R"(((?:[^\n;(\\]|\\\n|(\((?:[^()]++|(?3))*\)))*?))";
    draft.replace(print + R"(,[ \t]*(?=;|$))", R"(\1print(\2, end=" "))");
    draft.replace(print + R"([ \t]*(?=;|$))", R"(\1print(\2))");
    // Python 2 rounds the quotient of two integers down.
    if (!draft.parts.source.text.contains(QRegularExpression("__future__ import .*division")))
        draft.replace(R"((?<!/)/(?!/))", "//");
    draft.replace(R"(\.iter(items|keys|values)\()", R"(.\1()");
    draft.replace(R"((\bexcept\s+\w+)\s*,)", R"(\1 as )");
    draft.replace(R"((?m)(?:^|\G) {0,7}\t)", "        ");
    draft.addDriver("python2");
    draft.parts.isFromPython2 = true;
}

void supplyWindowsFunctions(SourceDraft& draft) {
    draft.replace(R"((?i)#\s*include\s*<(conio|windows|dos|process|tchar)\.h>)", "");
    draft.body.remove(QRegularExpression(R"(#include *"(stdafx|pch|conio)\.h")"));
    draft.addDriver("windows");
}

void dropMissingHeaders(SourceDraft& draft) {
    std::vector<SourceDraft::Edit> edits;
    for (const QRegularExpressionMatch& line :
         matchesIn(draft.body, R"re(#\s*include\s*"(.*?)")re"))
        if (!draft.parts.companions.contains(line.captured(1)))
            edits.push_back({line.capturedStart(), line.capturedEnd()});
    draft.apply(edits);
    draft.addDriver("headers");
}

struct Dialect {
    SourceLanguage language;
    const char* message; ///< A pattern for the compiler's message that shows this dialect.
    void (*adapt)(SourceDraft&);
};

constexpr auto windowsMessage = R"((?i)error: .*\b((conio|windows|dos|process|tchar|stdafx|pch)\.h)"
                                R"(|scanf_s)|undefined.*\b(scanf_s|_?getch|clrscr))";

constexpr auto dialects = std::to_array<Dialect>({
    {SourceLanguage::C, windowsMessage, supplyWindowsFunctions},
    {SourceLanguage::Cpp, windowsMessage, supplyWindowsFunctions},
    // A file from a collection of exercises may name a helper that it does not need.
    {SourceLanguage::Cpp, R"(fatal error: .*\.h(pp)?\b)", dropMissingHeaders},
    {SourceLanguage::Java, R"(error: package \S+ does not exist\s+import)",
     [](SourceDraft& draft) {
         draft.replace(R"(\bimport\s+(?:static\s+)?+(?!java\.)[^;]*;)", "");
     }},
    // C++17 took common names such as `size` and `data`, and C++14 removed gets().
    {SourceLanguage::Cpp, R"(error: .*(is ambiguous|\bregister\b|random_shuffle))",
     [](SourceDraft& draft) { draft.parts.flags << "-std=gnu++14"; }},
    {SourceLanguage::Cpp, R"(error: .*\bgets\b)",
     [](SourceDraft& draft) { draft.parts.flags << "-std=gnu++11"; }},
    {SourceLanguage::Cpp,
     R"(C\+\+20|c\+\+2[0a]|error: .*\b(ranges|span|contains|popcount|countr_))",
     [](SourceDraft& draft) { draft.parts.flags << "-std=gnu++20"; }},
    // With some compilers, one standard header includes many others.
    {SourceLanguage::Cpp,
     R"(error: .*\b(bits/stdc|(mem(set|cpy)|str(len|cmp|cpy)|exit|abs|atoi|[cm]alloc|sqrt|pow|sort|)"
     R"(fill|find|count|reverse|assert|INT_MAX|u?int\d+_t|system|rand)\b))",
     [](SourceDraft& draft) {
         draft.replace(R"(#\s*include\s*<bits/stdc\+\+\.h>)", "");
         draft.addDriver("headers");
     }},
    // A function that lacks a return statement usually works, but crashes if it is optimised.
    {SourceLanguage::Cpp, R"(\[-Wreturn-type\])",
     [](SourceDraft& draft) { draft.parts.flags << "-O0"; }},
});

} // namespace

Build::Result buildInItsDialect(SourceDraft draft, const Cancelled& cancelled) {
    const LanguageRow& row = rowOf(draft.language());
    std::vector<Dialect> untried;
    std::ranges::copy_if(dialects, std::back_inserter(untried),
                         [&](const Dialect& one) { return one.language == row.id; });
    if (row.id == SourceLanguage::Python && isPython2(draft.code()))
        translateFromPython2(draft);

    // A module may use `await` outside any function, but a plain script may not.
    if (row.id == SourceLanguage::JavaScript && draft.code().has(R"(\bawait\b)")) {
        draft.before += "(async () => {\n";
        draft.after += "\n})();\n";
    }

    // If no dialect helps, the error that is furthest down in the source is usually the real one.
    std::optional<BuildError> furthest;
    for (;;) {
        Build::Result result = Build::make(draft.complete(), row.recipe, cancelled);
        const auto* error = std::get_if<BuildError>(&result);
        if (error != nullptr && (!furthest || error->line > furthest->line))
            furthest = *error;
        const QString messages =
            error != nullptr ? error->output : std::get<0>(result)->compilerOutput();
        const auto dialect = std::ranges::find_if(untried, [&](const Dialect& one) {
            return messages.contains(QRegularExpression(one.message));
        });
        if (dialect == untried.end() || cancelled())
            return error != nullptr ? furthest.value() : result;
        dialect->adapt(draft);
        untried.erase(dialect);
    }
}

} // namespace lowbit
