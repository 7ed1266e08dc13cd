#include "core/program/language.h"

namespace lowbit {

std::span<const LanguageRow> languageTable() {
    static const BuildRecipe compiled{
        .compile = {{"{tool}", "{flags}", "-O2", "{source}", "-o", "{folder}/program", "-lm"}},
        .run = {"{folder}/program"}};
    static const BuildRecipe interpreted{.run = {"{tool}", "{flags}", "{source}"}};
    static const std::array<LanguageRow, 5> table{{
        {SourceLanguage::C, "C", {"c"}, {"gcc", "clang"}, {"-w"}, compiled},
        {SourceLanguage::Cpp, "C++", {"cpp", "cc", "cxx"}, {"g++", "clang++"}, {"-w"}, compiled},
        {SourceLanguage::Python, "Python", {"py"}, {"python3", "python"}, {}, interpreted},
        {SourceLanguage::Java, "Java", {"java"}, {"java"}, {}, interpreted},
        {SourceLanguage::JavaScript, "JavaScript", {"js"}, {"node"}, {}, interpreted},
    }};
    return table;
}

const LanguageRow& rowOf(SourceLanguage language) {
    return languageTable()[static_cast<std::size_t>(language)];
}

} // namespace lowbit
