#include "core/program/form_guesses.h"

#include "core/program/board_driver.h"
#include "core/program/leetcode.h"

namespace lowbit {
namespace {

/// What the words in a source suggest about its input. For a command, everything is possible.
struct InputSigns {
    bool readsInput = true;
    bool readsArguments = true;
    bool opensFiles = true;
    bool looksForEndLine = false;
    bool suggestsLetters = false; ///< Whether the source seems to be for 16 by 16 puzzles.
    bool testsForDash = false;
    /// Whether its letters end at F or G. Such a program would only print the letters A to P back.
    bool hasOtherLetters = false;
    QList<InputForm> likelyForms{InputForm::Lines};
    QByteArrayList blanks{{}, "0", "."}; ///< An empty symbol stands for each form's usual blank.

    static InputSigns in(const SourceDraft& draft);
};

/// Returns the symbols that the source may take for a blank, the likeliest first.
QByteArrayList blanksIn(const SourceDraft& draft) {
    const CodeText code = draft.code();
    QByteArrayList compared;
    for (const auto& match : matchesIn(draft.body, R"([=!]=\s*(?|['"]([-_*?xX#.0])['"]|(-1)\b))"))
        if (!compared.contains(match.captured(1).toUtf8()))
            compared << match.captured(1).toUtf8();
    QByteArrayList blanks;
    if (compared.contains(".") || (code.hasQuoted("^e(nd)?$") && !compared.contains("0")))
        blanks << ".";
    blanks << "0";
    if (code.hasQuoted(R"(^[^a-zA-Z]*\.[^a-zA-Z]*$)") || code.has(R"(\b(46|is[dD]igit|isNaN)\b)"))
        blanks << ".";
    return blanks + QByteArrayList{QByteArray()} + compared;
}

/// A solver for 16 by 16 usually shows three signs: the number 16, the letter 'A', and the blank
/// '-'. A solver for 9 by 9 may show some of them too, so it needs more signs if it mentions a 9.
bool hasSignsOfLetters(const CodeText& code) {
    // The code of the letter after 'P' is 81, as in range(65, 81).
    if (code.has(R"(\b65\s*,\s*81\b(*SKIP)(*FAIL)|\b81\b)") && !code.hasQuoted("^A$|MNOP"))
        return false;
    const bool hasNine = code.has(R"(\b9\b)");
    const std::array signs{
        code.has(hasNine ? R"(\b16\b)" : R"(\b(16|256|65535|0x[fF]{4})\b)"),
        code.hasQuoted("^[@AP]$|MNOP") || code.has(R"(\b(64|65|0x41|ascii_uppercase)\b)"),
        code.hasQuoted("^-$") || code.has(R"(\b(45|is(alpha|upper|Letter|UpperCase))\b)")};
    return std::ranges::count(signs, true) >= (hasNine ? 3 : 2);
}

InputSigns InputSigns::in(const SourceDraft& draft) {
    const CodeText code = draft.code();
    InputSigns signs{
        .readsInput =
            code.has(R"(\b(f?scanf(_s)?|cin|f?gets|f?getc|getchar|stdin|Scanner|System\.in)\b)"
                     R"(|(\bread\w*|\binput|raw_input)\s*\(|\breadline\b|\bfileinput\b)"),
        .readsArguments = code.has(
            R"(\b(argv|args|av)\s*\[\s*\w+\s*\]|\bargc\s*[!=<>]|\.argv\b|argparse|import argv)"),
        .opensFiles =
            code.has(R"(\b(f?open|freopen|i?fstream|File\w*|readFile\w*|Paths?|loadtxt)\b)"),
        .looksForEndLine = code.hasQuoted("^e(nd)?$"),
        .suggestsLetters = hasSignsOfLetters(code),
        .testsForDash = code.hasQuoted("^-$"),
        .hasOtherLetters = code.hasQuoted("^[FG]$|9ABCDEF") && !code.hasQuoted("^P$|MNOP"),
        .likelyForms = {},
        .blanks = blanksIn(draft)};
    signs.readsInput |= signs.opensFiles || !draft.parts.namedFiles.isEmpty();

    const bool isEuler =
        code.hasQuoted("^G(rid)?") || code.has(R"(\b100\s*\*|\*\s*100\b)") ||
        (draft.parts.source.name + draft.parts.namedFiles.join(u' ')).contains("96");
    if (signs.looksForEndLine)
        signs.likelyForms << InputForm::Lines;
    if (signs.readsArguments)
        signs.likelyForms << InputForm::Argument;
    if ((isEuler || signs.opensFiles) && code.has(R"(\b(50|51|500)\b)"))
        signs.likelyForms << InputForm::EulerFifty;
    if (isEuler)
        signs.likelyForms << InputForm::Euler;
    const QString count = R"(\b(?i:t|tc|tests?|\w*cases?\w*)\b)";
    if (code.has(R"(\bwhile\s*\(\s*\w+\s*--|(>>|&)\s*)" + count + R"(\s*[;)]|)" + count +
                 R"(\s*=.*(nextInt|parseInt|int\(input))"))
        signs.likelyForms << InputForm::CountAndLetters << InputForm::CountAndRows
                          << InputForm::CountAndMatrices << InputForm::CountAndNumbers;
    if (signs.blanks.first() == "." || code.has(R"(\bEOF\b|\bhasNext|in sys\.stdin)"))
        signs.likelyForms << InputForm::LinesWithoutEnd;
    return signs;
}

QList<InputDetails::Route> routesFor(InputForm form, const InputSigns& signs) {
    using enum InputDetails::Route;
    using enum InputForm;
    if (isArgument(form))
        return signs.readsArguments ? QList{Usual} : QList<InputDetails::Route>();
    QList routes{Usual};
    const bool suitsFile =
        QList{Matrix, Rows, LinesWithoutEnd, Commas, Euler, SizeAndMatrix, Letters}.contains(form);
    if (suitsFile && signs.opensFiles)
        routes << (signs.readsArguments ? QList{FileArgument, FileArguments}
                                        : QList{TypedFileName});
    if (form == Matrix && signs.readsArguments)
        routes << SizeArgument;
    return routes;
}

/// Returns whether the form is worth trying with this symbol for a blank.
bool suitsBlank(InputForm form, const QByteArray& blank, const InputSigns& signs) {
    const InputFormRow& row = rowOf(form);
    if (blank.size() > 1 && *row.betweenCells == '\0')
        return false;
    return isClassic(form) || blank.front() == row.blank ||
           (signs.suggestsLetters && !signs.testsForDash);
}

/// Puts the guesses for the likelier board first. For 16 by 16, the usual blank comes first.
void sortByBoard(std::vector<FormGuess>& guesses, const InputSigns& signs) {
    std::ranges::stable_sort(guesses, {}, [&](const FormGuess& one) {
        return std::pair(isClassic(one.form) == signs.suggestsLetters,
                         !isClassic(one.form) &&
                             one.details.blank.front() != rowOf(one.form).blank);
    });
}

/// Returns the guesses for a program that reads its puzzles by itself.
std::vector<FormGuess> guessesFrom(const InputSigns& signs, std::optional<InputForm> chosen) {
    QList<InputForm> forms = signs.likelyForms;
    for (const InputForm form : std::span(allInputForms).subspan(1))
        if (!forms.contains(form) && !needsDriver(form))
            forms << form;
    if (!forms.contains(InputForm::Lines))
        forms << InputForm::Lines;
    // A program that reads a count would take the size 9 for a count.
    if (signs.likelyForms.contains(InputForm::CountAndRows))
        forms.removeOne(InputForm::SizeAndMatrix);
    if (signs.hasOtherLetters)
        forms.removeIf([](InputForm form) { return !isClassic(form); });
    QByteArrayList blanks = signs.blanks;
    if (chosen) {
        forms = {*chosen};
        blanks.prepend({});
    }

    std::vector<FormGuess> guesses;
    const auto add = [&](InputForm form, const InputDetails& details) {
        if (std::ranges::count(guesses, FormGuess{form, details}) == 0)
            guesses.push_back({form, details});
    };
    for (const QByteArray& symbol : blanks) {
        for (const InputForm form : forms) {
            const InputFormRow& row = rowOf(form);
            const QByteArray blank = symbol.isEmpty() ? QByteArray(1, row.blank) : symbol;
            if (!suitsBlank(form, blank, signs))
                continue;
            for (const InputDetails::Route route : routesFor(form, signs)) {
                if (row.frame == InputFormRow::Frame::Titles)
                    add(form, {blank, route, true});
                add(form, {blank, route});
            }
        }
    }
    sortByBoard(guesses, signs);
    // A source that shows no sign of reading anything gets only a few tries.
    constexpr std::size_t fewGuesses = 3;
    if (!signs.readsInput && !signs.readsArguments && guesses.size() > fewGuesses)
        guesses.resize(fewGuesses);
    if (guesses.empty() && chosen)
        guesses.push_back({*chosen});
    return guesses;
}

/// Returns the versions in which the boards that are written in the source take the puzzle. An
/// empty board is usually a place for something else, so the first version leaves such boards
/// alone.
std::vector<SolverVersion> boardVersionsOf(const SourceDraft& draft, bool hasOtherInput) {
    const std::vector<WrittenBoard> all = WrittenBoard::allIn(draft.code());
    std::vector<WrittenBoard> withClues = all;
    std::erase_if(withClues, [](const WrittenBoard& one) { return one.puzzle.filled().empty(); });
    using enum SolverVersion::Proof;
    std::vector<SolverVersion> versions;
    std::vector<FormGuess> guesses{{InputForm::BoardInSource, {.reply = "\n"}}};
    if (hasOtherInput)
        for (const char* reply : {"y\n", "yes\n", "Y\n", "1\n", "2\n", "s\n", "solve\n"})
            guesses.push_back({InputForm::BoardInSource, {.reply = reply}});
    const bool prints = draft.code().has(R"((?i)print|put|write|\b(cout|log)\b)");
    if (!withClues.empty())
        versions.push_back({withBoardDriver(draft, withClues), guesses,
                            hasOtherInput || !prints ? Reaction : None});
    if (withClues.size() < all.size())
        versions.push_back(
            {withBoardDriver(draft, all), guesses, hasOtherInput ? Solution : Reaction});
    return versions;
}

} // namespace

std::vector<SolverVersion> SolverVersion::allOf(const Source& source,
                                                std::optional<InputForm> form) {
    const SourceDraft draft = SourceDraft::of(source);
    const InputSigns signs = InputSigns::in(draft);
    const QString& mainFunction = rowOf(source.language).mainFunction;
    const bool isScript = mainFunction.isEmpty();
    const bool canStart = isScript || draft.code().has(mainFunction);
    const bool hasInput = signs.readsInput || signs.readsArguments;
    const auto allows = [&](InputForm one) { return form.value_or(one) == one; };

    std::vector<SolverVersion> versions;
    if (canStart && allows(InputForm::BoardInSource))
        versions = boardVersionsOf(draft, hasInput);
    const std::optional<SolveFunction> function = SolveFunction::in(draft);
    const bool isUsedBySource = canStart && (hasInput || !versions.empty());
    if (canStart && (form ? !needsDriver(*form) : hasInput || (versions.empty() && !function)))
        versions.push_back({draft, guessesFrom(signs, form), Proof::Reaction, signs.looksForEndLine,
                            signs.suggestsLetters && !form});

    if (function && allows(InputForm::LeetCode)) {
        // Tutorials have a function of the same name, but their own code may prepare its call.
        const bool looksLikeLeetCode = !(hasInput && signs.suggestsLetters) &&
                                       function->name == "solveSudoku" && !function->takesNumbers &&
                                       (function->isInSolutionClass() || isScript);
        const bool isCertain = looksLikeLeetCode || !isUsedBySource;
        const std::vector<FormGuess> guesses{
            {InputForm::LeetCode, {function->takesNumbers ? "0" : "."}}};
        versions.insert(
            isCertain ? versions.begin() : versions.end(),
            {function->withDriver(draft), guesses, isCertain ? Proof::None : Proof::Solution});
        if (const SourceDraft bare = function->withoutTests(draft);
            isScript && isCertain && bare.body != draft.body)
            versions.push_back({function->withDriver(bare), guesses, Proof::Reaction});
    }
    std::ranges::stable_sort(versions, {}, &SolverVersion::proof);

    // A program that writes past the end of an array may work only as its author compiled it.
    const bool isNative =
        source.language == SourceLanguage::C || source.language == SourceLanguage::Cpp;
    if (isNative && !versions.empty() &&
        versions.front().guesses.front().form != InputForm::LeetCode) {
        SolverVersion unoptimised = versions.front();
        unoptimised.draft->parts.flags << "-O0";
        unoptimised.proof = Proof::Solution;
        versions.push_back(unoptimised);
    }
    return versions;
}

std::vector<SolverVersion> SolverVersion::allOfCommand(std::optional<InputForm> form) {
    if (form && needsDriver(*form))
        return {};
    std::vector<FormGuess> guesses = guessesFrom({}, form);
    std::ranges::stable_sort(guesses, {}, [](const FormGuess& one) { return one.details.route; });
    const auto withArguments = std::ranges::stable_partition(guesses, [](const FormGuess& one) {
        return one.details.route == InputDetails::Route::Usual && !isArgument(one.form);
    });
    return {{.guesses = {guesses.begin(), withArguments.begin()}},
            {.guesses = {withArguments.begin(), withArguments.end()}, .mayLeaveFiles = true}};
}

} // namespace lowbit
