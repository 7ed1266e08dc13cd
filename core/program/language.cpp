#include "core/program/language.h"

namespace lowbit {
namespace {

constexpr auto errorOfCompiler = R"(\bMain\.\w+:(\d+):(?:\d+:)? (?:fatal )?error: (.*))";
constexpr auto includedFile = R"re(#\s*include\s*"([\w.-]+)")re";
constexpr auto mainOfC = R"(\bmain(?=\s*\())";
constexpr auto wordsOfC = R"(#\s*include|\bchar\s*\*|\b(scanf|printf)\(|\bint main\b|\bbool \w)";

BuildRecipe nativeRecipe() {
    return {.compile = {{"{tool}", "-O2", "{source}", "{flags}", "-o", "{folder}/program", "-lm"}},
            .run = {"{folder}/program"}};
}

/// Learners' programs often break small rules that older compilers did not enforce. With these
/// options, such a program does what its author saw it do.
QStringList tolerantFlags() {
    return {"-DONLINE_JUDGE", "-fwrapv", "-fno-strict-aliasing", "-fno-stack-protector",
            "-U_FORTIFY_SOURCE"};
}

LanguageRow rowForC() {
    return {.id = SourceLanguage::C,
            .name = "C",
            .suffixes = {"c"},
            .tools = {"gcc", "clang", "cc"},
            .flags = tolerantFlags() +
                     QStringList{"-std=gnu17", "-fcommon", "-fgnu89-inline", "-Wno-implicit-int",
                                 "-Wno-implicit-function-declaration", "-Wno-int-conversion",
                                 "-Wno-incompatible-pointer-types", "-Wno-return-type"},
            .recipe = nativeRecipe(),
            .toolCheck = {"--version"},
            .drivers = {"c_and_cpp.txt", "c.txt"},
            .lineComment = "//",
            .compileError = errorOfCompiler,
            .typicalWords = wordsOfC,
            .mainFunction = mainOfC,
            .solveFunction = R"(\b((?i)solve_?sudoku)\s*\(\s*(char\s*\*\s*\*[^()]*)\)\s*\{)",
            .otherFile = includedFile};
}

LanguageRow rowForCpp() {
    return {
        .id = SourceLanguage::Cpp,
        .name = "C++",
        .suffixes = {"cpp", "cc", "cxx", "c++"},
        .tools = {"g++", "clang++", "c++"},
        .flags = tolerantFlags() + QStringList{"-std=gnu++17", "-fpermissive", "-Wno-narrowing"},
        .recipe = nativeRecipe(),
        .toolCheck = {"--version"},
        .drivers = {"c_and_cpp.txt", "cpp.txt"},
        .lineComment = "//",
        .compileError = errorOfCompiler,
        .typicalWords = QString(wordsOfC) + R"(|\bstd\b|\bvector\s*<|\bpublic:|\b(cin|cout)\b)" +
                        R"(|<(iostream|bits/|c(stdio|string)>))",
        .mainFunction = mainOfC,
        .solveFunction =
            R"((?<!return)(?<=\w)\s+\K((?i)solve_?sudoku)\s*\(([^(),[]*[&>][^(),[]*)\)\s*[{;])",
        .otherFile = includedFile};
}

LanguageRow rowForPython() {
    constexpr auto compileFile =
        "import sys; f = sys.argv[1]; compile(open(f, 'rb').read(), f, 'exec')";
    return {
        .id = SourceLanguage::Python,
        .name = "Python",
        .suffixes = {"py"},
#ifdef Q_OS_WIN
        .tools = {"py", "python", "python3"}, // Here python3 often only opens Microsoft's store.
#else
        .tools = {"python3", "python"},
#endif
        .flags = {},
        .recipe = {.compile = {{"{tool}", "-S", "-c", compileFile, "{source}"}},
                   .run = {"{tool}", "{flags}", "{source}"}},
        .toolCheck = {"-c", "import sys; assert sys.version_info >= (3,); print(sys.executable)"},
        .drivers = {"python.txt"},
        .lineComment = "#",
        .compileError = R"(\bMain\.py", line (\d+)[\s\S]*?\n(\w+Error.*))",
        .typicalWords = R"((?m)^\s*(def \w+\(|(for|if|while|elif) .*:$|import \w+$)|\bself\.)",
        .mainFunction = {},
        .solveFunction =
            R"(\bdef\s+\K((?i)solve_?sudoku)\s*\(\s*((?:self\s*,)?[^(),]*)(?:,[^(),]*=[^(),]*)*\))",
        .otherFile = R"((?m)^\s*(?:from|import)\s+(\w+))"};
}

LanguageRow rowForJava() {
    return {.id = SourceLanguage::Java,
            .name = "Java",
            .suffixes = {"java"},
            .tools = {"java"},
            .flags = {},
            .recipe = {.compile = {{"{tool}", "-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1",
                                    "-XX:-UsePerfData", "-Duser.language=en", "-m",
                                    "jdk.compiler/com.sun.tools.javac.Main", "-encoding", "UTF-8",
                                    "-proc:none", "-cp", "{folder}", "-d", "{folder}", "{source}"}},
                       .run = {"{tool}", "{flags}", "-XX:+UseSerialGC", "-XX:-UsePerfData",
                               "-Xmx1g", "-Xss16m", "-Dfile.encoding=UTF-8",
                               "-Djava.awt.headless=true", "-cp", "{folder}", "{main}"}},
            .toolCheck = {"--describe-module", "jdk.compiler"},
            .drivers = {"java.txt"},
            .lineComment = "//",
            .compileError = errorOfCompiler,
            .typicalWords =
                R"(\bSystem\.|\bimport java|\b(public|private) \w|\bboolean\b|\w\[\]\[\])",
            .mainFunction = R"(\bvoid\s+\Kmain(?=\s*\())",
            .solveFunction =
                R"(\b((?i)solve_?sudoku)\s*\(\s*((?:final\s+)?(?:char|int)\b[^(),]*)\)[\w\s,]*\{)",
            .otherFile = R"(\b([A-Z]\w*)\b)"};
}

LanguageRow rowForJavaScript() {
    return {.id = SourceLanguage::JavaScript,
            .name = "JavaScript",
            .suffixes = {"js", "mjs", "cjs"},
            .tools = {"node", "nodejs"},
            .flags = {},
            .recipe = {.compile = {{"{tool}", "--check", "{source}"}},
                       .run = {"{tool}", "{flags}", "{source}"}},
            .toolCheck = {"-p", "process.execPath"},
            .drivers = {"javascript.txt"},
            .lineComment = "//",
            .compileError = R"(\bMain\.js:(\d+)\r?\n[\s\S]*?\n(\w*Error.*))",
            .typicalWords = R"(\bfunction\b|\b(let|var) \w|\bconst \w+ =|=>|[=!]==|\bconsole\.)",
            .mainFunction = {},
            .solveFunction = R"(\b((?i)solve_?sudoku)\s*(?:=\s*(?:function\s*\w*\s*)?)?)"
                             R"(\(?\s*(\w+)\s*(?:,[^(),]*=[^(),]*)*\)?\s*(?:=>|\{))",
            .otherFile = R"((?:require\(|from)\s*["']\./([\w.-]+)["'])"};
}

} // namespace

std::span<const LanguageRow> languageTable() {
    static const std::array table{rowForC(), rowForCpp(), rowForPython(), rowForJava(),
                                  rowForJavaScript()};
    return table;
}

const LanguageRow& rowOf(SourceLanguage language) {
    return languageTable()[static_cast<std::size_t>(language)];
}

} // namespace lowbit
