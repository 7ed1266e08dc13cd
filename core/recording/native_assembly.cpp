#include "core/recording/native_assembly.h"

#include "core/recording/native_statement.h"

#include <algorithm>
#include <charconv>
#include <functional>
#include <span>
#include <unordered_map>
#include <utility>
#include <vector>

namespace lowbit {
namespace {

std::vector<std::string_view> linesOfText(std::string_view text) {
    std::vector<std::string_view> lines;
    while (!text.empty()) {
        lines.push_back(text.substr(0, text.find('\n')));
        text.remove_prefix(std::min(lines.back().size() + 1, text.size()));
    }
    return lines;
}

/// Removes a number and the blank after it from the start of the text. Returns 0 if there is none.
int takeNumber(std::string_view& text) {
    int number = 0;
    const char* end = std::from_chars(text.data(), text.data() + text.size(), number).ptr;
    text.remove_prefix(std::min(static_cast<std::size_t>(end - text.data()) + 1, text.size()));
    return number;
}

/// The place in the source that a `.loc` directive gives to the instructions after it.
struct Location {
    int file = 0;
    int line = 0;
    int column = 0;

    static Location of(const Statement& directive) {
        std::string_view rest = directive.operands;
        return {takeNumber(rest), takeNumber(rest), takeNumber(rest)};
    }
    bool operator==(const Location&) const = default;
};

struct AssemblyFunction {
    std::span<const Statement> body{};
    bool isOwn = false;   ///< The learner wrote the function. It is not from a header.
    bool readOnly = true; ///< See Site::readOnly.
};

/// Returns how the instruction uses memory, unless it uses only a simple local variable.
Statement::Access accessToWatch(const Statement& statement, const AssemblyFunction& function) {
    const Statement::Access access = statement.access();
    if (!access.operand.ends_with("(%rbp)"))
        return access;
    // A wide write far into a large frame may be part of copying a board that is a local variable.
    std::string_view offset = access.operand;
    const bool mayCopyBoard = function.isOwn && access.kind == SiteKind::Write &&
                              access.size >= 8 && takeNumber(offset) <= -81;
    return mayCopyBoard ? access : Statement::Access{};
}

class SiteWriter {
public:
    SiteWriter(std::string_view assembly, std::string_view source, std::string_view fileName)
        : source_(linesOfText(source)) {
        for (const std::string_view line : linesOfText(assembly))
            statements_.push_back(Statement::of(line));
        findSourceFile(fileName);
        findFunctions();
        findWritingFunctions();
    }

    std::string write() {
        for (std::size_t i = 0; i < statements_.size(); ++i) {
            const Statement& statement = statements_[i];
            copy(statement);
            if (const AssemblyFunction* function = functionAfter(statement)) {
                writeBody(*function);
                i += function->body.size();
            } else if (statement.definesSymbol()) {
                // Without this, the tracer could call the program's function of the same name.
                add(code_, ".hidden ", statement.operands.substr(0, statement.operands.find(',')));
            }
        }
        add(code_, ".text\n", stubs_, ".section .rodata\n.balign 4");
        add(code_, ".globl lowbitSites, lowbitSiteCount, lowbitSourceFile, lowbitUsesAvx");
        add(code_, "lowbitSites: .zero ", std::to_string(sizeof(Site)), "\n", table_);
        add(code_, "lowbitSiteCount: .long ", std::to_string(siteCount_));
        add(code_, "lowbitSourceFile: .long ", std::to_string(sourceFile_));
        add(code_, "lowbitUsesAvx: .byte ", code_.find("%ymm") == std::string::npos ? "0" : "1");
        return std::move(code_);
    }

private:
    /// What writeBody() knows about the statements that it has passed.
    struct Progress {
        int locations = 0;    ///< How many `.loc` directives there were.
        int line = 0;         ///< The line of the last Line site.
        int nextLine = 0;     ///< The line that begins with the next instruction, or 0.
        bool labelled = true; ///< Whether there was a label since the last Line site.
        bool hasJumped = false;
        bool entered = false;
        Location end{}; ///< The last location of the function, which is usually its closing brace.
    };

    static void add(std::string& text, const auto&... parts) { ((text += parts), ...) += '\n'; }
    void copy(const Statement& statement) { add(code_, statement.text); }

    void findSourceFile(std::string_view fileName) {
        const std::string quoted = std::string(fileName) + '"';
        for (const Statement& statement : statements_) {
            std::string_view operands = statement.operands;
            if (statement.word == ".file" && sourceFile_ == 0 &&
                (operands.ends_with('/' + quoted) || operands.ends_with('"' + quoted)))
                sourceFile_ = takeNumber(operands);
        }
    }

    void findFunctions() {
        for (auto start = statements_.begin(); start != statements_.end(); ++start) {
            if (start->word != ".type" || !start->operands.ends_with("@function"))
                continue;
            const auto label =
                std::find_if(start, statements_.end(), std::mem_fn(&Statement::isLabel));
            const auto end =
                std::ranges::find(label, statements_.end(), ".cfi_endproc", &Statement::word);
            if (end == statements_.end())
                break;
            const auto location = std::ranges::find(label, end, ".loc", &Statement::word);
            functions_[label->word.substr(0, label->word.size() - 1)] = {
                .body = {label + 1, end},
                .isOwn = location != end && Location::of(*location).file == sourceFile_};
        }
        // GCC gives a constructor a second name with `.set`.
        for (const Statement& statement : statements_)
            if (const std::size_t comma = statement.operands.find(','); statement.word == ".set")
                aliases_[statement.operands.substr(0, comma)] =
                    statement.operands.substr(comma + 1);
    }

    AssemblyFunction* functionNamed(std::string_view name) {
        const auto alias = aliases_.find(name);
        const auto found = functions_.find(alias == aliases_.end() ? name : alias->second);
        return found == functions_.end() ? nullptr : &found->second;
    }

    const AssemblyFunction* functionAfter(const Statement& label) {
        return label.isLabel() ? functionNamed(label.word.substr(0, label.word.size() - 1))
                               : nullptr;
    }

    /// Clears `readOnly` in each function that writes, and then in all of its callers.
    void findWritingFunctions() {
        std::unordered_map<const AssemblyFunction*, std::vector<AssemblyFunction*>> callers;
        std::vector<AssemblyFunction*> writers;
        for (auto& [name, function] : functions_)
            for (const Statement& statement : function.body) {
                const SiteKind kind = effectOf(statement, function).kind;
                if ((kind >= SiteKind::Write && kind <= SiteKind::WriteUnknown) || name == "main")
                    writers.push_back(&function);
                if (statement.isCall())
                    callers[functionNamed(statement.callee())].push_back(&function);
            }
        while (!writers.empty()) {
            AssemblyFunction* writer = writers.back();
            writers.pop_back();
            if (std::exchange(writer->readOnly, false))
                writers.insert(writers.end(), callers[writer].begin(), callers[writer].end());
        }
    }

    Statement::Access effectOf(const Statement& statement, const AssemblyFunction& function) {
        if (!statement.isInstruction())
            return {};
        if (!statement.isCall())
            return accessToWatch(statement, function);
        const std::string_view name = statement.callee();
        return {functionNamed(name) ? effectOfTemplateCall(name) : effectOfLibraryCall(name)};
    }

    void writeBody(const AssemblyFunction& function) {
        const std::span<const Statement> body = function.body;
        Progress progress;
        for (const Statement& statement : body)
            if (statement.word == ".loc")
                progress.end = Location::of(statement);
        for (std::size_t i = 0; i < body.size(); ++i) {
            if (function.isOwn)
                writeOwnSites(function, body.subspan(i), progress);
            const Statement::Access access = effectOf(body[i], function);
            if (access.kind != SiteKind::None && (progress.entered || !function.isOwn))
                writeSite(access, 0, function);
            copy(body[i]);
        }
    }

    /// Writes the Enter, Line and Leave sites that belong before the first statement of `rest`.
    void writeOwnSites(const AssemblyFunction& function, std::span<const Statement> rest,
                       Progress& progress) {
        const Statement& statement = rest.front();
        const bool isLocation = statement.word == ".loc";
        const auto frameEnd = std::ranges::find_if_not(rest, &Statement::removesFrame);
        const bool returns = frameEnd != rest.end() && frameEnd->isReturn();
        // The parameters are stored before the second location, and before the label of a loop. In
        // a function with `...`, the code that stores them has a jump and a label of its own.
        progress.hasJumped |= statement.word.starts_with('j');
        const bool isTarget = statement.isLabel() && !progress.hasJumped &&
                              statement.word.find_first_of("0123456789") == 2;
        if (!progress.entered && ((isLocation && progress.locations > 0) || isTarget || returns)) {
            writeSite({SiteKind::Enter}, std::exchange(progress.nextLine, 0), function);
            progress.entered = true;
        }
        progress.labelled |= statement.isLabel();
        if (isLocation)
            progress.nextLine = lineOfLocation(statement, progress);
        if (!progress.entered || !statement.isInstruction())
            return;
        const int line = std::exchange(progress.nextLine, 0);
        if (line != 0 && (line != progress.line || progress.labelled)) {
            if (!function.readOnly)
                add(code_, "movl $", std::to_string(siteCount_), ", lowbitPlace(%rip)");
            writeSite({SiteKind::Line}, line, function);
            progress.line = line;
            progress.labelled = false;
        }
        if (returns && frameEnd != std::exchange(lastReturn_, frameEnd))
            writeSite({SiteKind::Leave}, 0, function);
    }

    /// Returns the line of a `.loc` directive, or 0 if the code there is not from a statement. The
    /// code of a block's closing brace, for example, only runs destructors and returns.
    int lineOfLocation(const Statement& directive, Progress& progress) const {
        const Location location = Location::of(directive);
        const bool isHeading = progress.locations++ == 0;
        if (location.file != sourceFile_ || location.line < 1 ||
            std::cmp_greater(location.line, source_.size()))
            return 0;
        std::string_view text = source_[static_cast<std::size_t>(location.line - 1)];
        text.remove_prefix(std::min(static_cast<std::size_t>(location.column - 1), text.size()));
        const bool endsList = text.find_first_of(";,)") == 1 && location != progress.end;
        const bool isBrace = text.starts_with('{') || (text.starts_with('}') && !endsList);
        return isBrace && !isHeading ? 0 : location.line;
    }

    void writeSite(const Statement::Access& access, int line, const AssemblyFunction& function) {
        const std::string index = std::to_string(siteCount_++);
        add(code_, ".Lsite", index, ": .byte 0x0f, 0x1f, 0x44, 0, 0");
        add(stubs_, ".Lstub", index, ": movq %rdi, lowbitRdi(%rip)");
        if (!access.operand.empty())
            add(stubs_, "leaq ", access.operand, ", %rdi");
        add(stubs_, "movl $", index, ", lowbitSite(%rip)\ncall lowbitSaveAndHook\njmp .Lsite",
            index, "+5");
        add(table_, ".long .Lsite", index, ", .Lstub", index, ", ", std::to_string(line),
            "\n.short ", std::to_string(access.size), "\n.byte ",
            std::to_string(static_cast<int>(access.kind)), function.readOnly ? ", 1" : ", 0");
    }

    std::vector<std::string_view> source_;
    std::vector<Statement> statements_;
    std::unordered_map<std::string_view, AssemblyFunction> functions_;
    std::unordered_map<std::string_view, std::string_view> aliases_;
    std::span<const Statement>::iterator lastReturn_{}; ///< The last return that got a Leave site.
    int sourceFile_ = 0; ///< The number that `.loc` directives use for the learner's file.
    int siteCount_ = 1;  ///< Site 0 stands for no place in the program.
    std::string code_;
    std::string stubs_;
    std::string table_;
};

} // namespace

std::string withSites(std::string_view assembly, std::string_view source,
                      std::string_view fileName) {
    return SiteWriter(assembly, source, fileName).write();
}

} // namespace lowbit
