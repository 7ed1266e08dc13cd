#include "core/recording/native_statement.h"

#include <algorithm>
#include <initializer_list>

namespace lowbit {
namespace {

using Names = std::initializer_list<std::string_view>;

bool isAnyOf(std::string_view name, Names names) {
    return std::ranges::find(names, name) != names.end();
}

bool startsWithAnyOf(std::string_view name, Names starts) {
    return std::ranges::any_of(starts, [&](auto start) { return name.starts_with(start); });
}

bool containsAnyOf(std::string_view name, Names parts) {
    return std::ranges::any_of(parts, [&](auto part) { return name.find(part) != name.npos; });
}

std::string_view withoutBlanks(std::string_view text) {
    const std::size_t first = text.find_first_not_of(" \t");
    return first == text.npos ? "" : text.substr(first, text.find_last_not_of(" \t") + 1 - first);
}

std::uint16_t sizeOfSuffix(char suffix) {
    const std::size_t power = std::string_view("bwlq").find(suffix);
    return power == std::string_view::npos ? 8 : static_cast<std::uint16_t>(1 << power);
}

/// Returns how many bytes of memory the instruction reads or writes.
std::uint16_t operandSize(std::string_view word, std::string_view operands) {
    if (containsAnyOf(word, {"movap", "movup", "movdq"}))
        return containsAnyOf(operands, {"%ymm"}) ? 32 : 16;
    if (word.ends_with("ss") || word == "movd")
        return 4;
    if (word.starts_with("set"))
        return 1;
    const bool widens = word.size() == 6 && startsWithAnyOf(word, {"movz", "movs"});
    return sizeOfSuffix(widens ? word[4] : word.back());
}

} // namespace

Statement Statement::of(std::string_view text) {
    const std::string_view code = withoutBlanks(text.substr(0, text.find('#')));
    const std::size_t end = std::min(code.find_first_of(" \t;"), code.size());
    return {text, code.substr(0, end), withoutBlanks(code.substr(end))};
}

bool Statement::removesFrame() const {
    return startsWithAnyOf(word, {".cfi", "leave", "pop"}) || operands.ends_with("%rsp");
}

Statement::Access Statement::access() const {
    if (word == "rep" && containsAnyOf(operands, {"stos", "movs"}))
        return {
            SiteKind::WriteMany, {}, sizeOfSuffix(operands.substr(0, operands.find(' ')).back())};
    const std::size_t open = operands.find('(');
    const std::size_t close = operands.find(')');
    if (close == operands.npos ||
        startsWithAnyOf(word, {"lea", "nop", "call", "j", "rep", "lock"}) ||
        containsAnyOf(operands, {"@", ":", "%rsp", "%st", ".L", ";"}))
        return {};
    const std::size_t start = operands.find_last_of(", ", open) + 1;
    const bool isLast = close + 1 == operands.size();
    const bool onlyReads = startsWithAnyOf(
        word, {"cmp", "test", "push", "idiv", "div", "imul", "mul", "fld", "fild", "bt"});
    return {isLast && !onlyReads ? SiteKind::Write : SiteKind::Read,
            operands.substr(start, close + 1 - start), operandSize(word, operands)};
}

SiteKind effectOfLibraryCall(std::string_view name) {
    if (isAnyOf(name, {"memcpy", "memmove", "memset"}))
        return SiteKind::WriteBlock;
    if (isAnyOf(name, {"exit", "_exit", "_Exit", "quick_exit", "fork", "pthread_create",
                       "thrd_create"}) ||
        name.starts_with("_ZNSt6thread15_M_start_thread"))
        return SiteKind::End;
    const bool isHarmless =
        isAnyOf(name, {"printf",        "puts",          "putchar",
                       "fprintf",       "strlen",        "strcmp",
                       "memcmp",        "malloc",        "calloc",
                       "free",          "sqrt",          "pow",
                       "log2",          "floor",         "ceil",
                       "abs",           "isdigit",       "abort",
                       "__assert_fail", "__popcountdi2", "__stack_chk_fail",
                       "_Unwind_Resume"}) ||
        // These are const methods, new, delete, allocators, and output to a stream.
        startsWithAnyOf(name, {"_ZNK", "_Zn", "_Zd", "_ZNSaI", "_ZNSols", "_ZStls", "__cxa_"}) ||
        // The last two are operator[] and at() of std::string.
        containsAnyOf(name, {"__throw_", "_Rb_tree_", "EixEm", "E2atEm"});
    return isHarmless ? SiteKind::None : SiteKind::WriteUnknown;
}

SiteKind effectOfTemplateCall(std::string_view name) {
    if (name.starts_with("_ZNKSt14_Bit_referencecvb"))
        return SiteKind::ReadBit;
    const bool findsKey =
        startsWithAnyOf(name, {"_ZNSt3mapI", "_ZNKSt3mapI", "_ZNSt13unordered_mapI",
                               "_ZNKSt13unordered_mapI"}) &&
        containsAnyOf(name, {"E5countE", "E4findE", "E8containsE"});
    return findsKey ? SiteKind::FindKey : SiteKind::None;
}

} // namespace lowbit
