#include "symbols.h"

#include <algorithm>

namespace lowbit::tracer {
namespace {

using dwarf::Entry;
using dwarf::Key;
using dwarf::Tag;

/// Returns whether the entry is in the learner's file. GCC gives no file for a lambda's function.
bool isInSource(const Entry& entry) {
    if (const dwarf::Attribute* file = entry.find(Key::File))
        return file->number == lowbitSourceFile;
    const Entry* declaration = entry.entry(Key::Specification);
    const Entry* outer = declaration ? declaration->parent : entry.parent;
    return outer && isInSource(*outer);
}

/// Returns the name of the variable that a lambda is stored in, or else "lambda".
std::string_view nameOfLambda(const Entry& function) {
    const Entry* declaration = function.entry(Key::Specification);
    const Entry* closure = declaration ? declaration->parent : function.parent;
    if (!closure->name().empty() && !closure->name().starts_with('<'))
        return function.name();
    if (closure->parent)
        for (const Entry* sibling : closure->parent->children)
            if (sibling->tag == Tag::Variable && !sibling->name().empty() &&
                sibling->number(Key::Line) == closure->number(Key::Line))
                return sibling->name();
    return "lambda";
}

} // namespace

bool Variable::isInScopeAt(SiteIndex place) const {
    const auto holdsPlace = [&](Range code) { return code.contains(lowbitSites[place].address); };
    return scope.empty() || std::ranges::any_of(scope, holdsPlace);
}

Symbols::Symbols() {
    for (const Entry& entry : file_.entries()) {
        if (entry.tag == Tag::Unit || entry.tag == Tag::Namespace)
            addVariables(entry, {}, nullptr);
        else if (entry.tag == Tag::Function && entry.own(Key::LowPc) && isInSource(entry))
            addFunction(entry);
    }
}

const Function* Symbols::functionAt(Address code) const {
    const auto found = functionEndingAt_.upper_bound(code);
    return found != functionEndingAt_.end() && found->second.code.contains(code) ? &found->second
                                                                                 : nullptr;
}

void Symbols::addFunction(const Entry& entry) {
    const bool isCallOperator = entry.name().starts_with("operator()");
    if (entry.name().empty() || (entry.find(Key::Artificial) && !isCallOperator))
        return;
    // GCC counts from the top of the frame, above the return address. Clang counts from rbp.
    const bool countsFromTop = entry.bytes(Key::FrameBase) == "\x9c";
    const Entry* result = entry.entry(Key::Type);
    Function function{isCallOperator ? nameOfLambda(entry) : entry.name(),
                      file_.codeOf(entry).front(), result ? types_.of(result) : nullptr,
                      countsFromTop ? 16U : 0U};
    addVariables(entry, {}, &function);
    functionEndingAt_.emplace(function.code.end, function);
}

void Symbols::addVariables(const Entry& block, const std::vector<Range>& scope,
                           Function* function) {
    for (const Entry* child : block.children) {
        const std::string_view name = child->name();
        const std::string_view location = child->bytes(Key::Location);
        const bool isParameter = child->tag == Tag::Parameter;
        if ((child->tag != Tag::Variable && !isParameter) || location.empty() || name.empty() ||
            name.starts_with("__") || (!function && child->isFromLibrary()))
            continue;
        const Type* type = types_.of(child->entry(Key::Type));
        if (name == "this" && child->find(Key::Artificial))
            type = types_.referenceFor(type);
        const auto line = static_cast<Line>(isParameter ? 0 : child->number(Key::Line));
        const bool isStatic = location.front() == '\x03';
        (isStatic || !function ? globals_ : function->variables)
            .push_back({name, type, location, line, scope, isParameter});
    }
    for (const Entry* child : block.children)
        if (child->tag == Tag::Block)
            addVariables(*child, file_.codeOf(*child), function);
}

} // namespace lowbit::tracer
