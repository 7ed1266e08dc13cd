#include "details.h"

#include <algorithm>
#include <utility>

namespace lowbit::tracer {
namespace {

Line lineBefore(SiteIndex place) {
    return std::max<Line>(lowbitSites[place].line, 1) - 1;
}

} // namespace

Details::Details(TraceFile& trace, CallStack& calls, Symbols& symbols)
    : trace_(trace), calls_(calls), symbols_(symbols), objects_(trace),
      globals_(symbols.globals().size()) {
    calls_.restart();
    writeGlobals();
    for (std::size_t depth = 0; depth < calls_.size(); ++depth) {
        enter(depth);
        states_.back().place = calls_.placeOf(depth);
    }
}

void Details::enter(std::size_t depth) {
    calls_.write(depth + 1);
    states_.push_back(
        {.variables = std::vector<VariableState>(calls_[depth].function->variables.size())});
    const SiteIndex place = calls_.placeOf(depth);
    // In the middle of a line, a loop's variable from that same line is usually in use already.
    const bool isRunning = lowbitSites[place].kind == SiteKind::Line;
    const Line line = lowbitSites[place].line;
    const bool continuesLine = isRunning && lowbitSites[place - 1].line == line;
    writeVariables(depth, continuesLine ? line : lineBefore(place));
    objects_.writeChanges();
    objects_.forgetLastRead();
}

void Details::reach(SiteIndex place) {
    CallState& state = states_.back();
    const Line line = lowbitSites[place].line;
    const bool isSameLine = line == lowbitSites[state.place].line;
    const SiteIndex previous = std::exchange(state.place, place);
    const auto isOnLine = [&](const Site& site) {
        return site.kind != SiteKind::Line || site.line == line;
    };
    // A jump back within one line is the next round of a loop that is written on that line.
    if (isSameLine &&
        (place > previous || !std::all_of(lowbitSites + place, lowbitSites + previous, isOnLine)))
        return;
    writeChanges(isSameLine ? line : line - 1);
    trace_.write('l', line);
    ++lineCount_;
}

void Details::leave(bool hasReturned) {
    // The call's own objects are destroyed by now, and their remains are not worth showing.
    objects_.forget(calls_.innermost().memory());
    states_.back().isReturning = true;
    if (hasReturned)
        writeChanges();
    states_.pop_back();
}

void Details::writeChanges() {
    writeChanges(lineBefore(lowbitPlace));
}

void Details::writeChanges(Line passed) {
    if (std::exchange(hadUnknownWrite_, false))
        objects_.compare({0, ~Address{0}});
    writeGlobals();
    if (!calls_.empty()) {
        // A function writes into its own frame without sites.
        objects_.compare(calls_.innermost().memory());
        writeVariables(calls_.size() - 1, passed);
    }
    objects_.writeChanges();
    objects_.forgetLastRead();
}

void Details::writeIfChanged(char letter, const Variable& variable, Value value,
                             std::string& shown) {
    if (std::string word = objects_.wordFor(value);
        word != shown && (word != "?invalid" || variable.type->kind != Type::Kind::Reference)) {
        shown = std::move(word);
        trace_.write(letter, percentEncoded(variable.name), shown);
    }
}

void Details::writeGlobals() {
    for (std::size_t index = 0; index < globals_.size(); ++index) {
        const Variable& variable = symbols_.globals()[index];
        // An object in a global variable keeps its number.
        if (!variable.type->isObject() || globals_[index].empty())
            writeIfChanged('G', variable, symbols_.valueOf(variable), globals_[index]);
    }
}

void Details::writeVariables(std::size_t depth, Line passed) {
    const Call& call = calls_[depth];
    const std::vector<Variable>& variables = call.function->variables;
    std::vector<VariableState>& states = states_[depth].variables;
    const SiteIndex place = calls_.placeOf(depth);
    for (std::size_t index = 0; index < variables.size(); ++index) {
        const Variable& variable = variables[index];
        VariableState& state = states[index];
        const bool existed = state.exists;
        state.exists = variable.isInScopeAt(place) && (existed || variable.line <= passed);
        if (existed && !state.exists && variable.type->isObject())
            objects_.forget(symbols_.valueOf(variable, call.frame()).range());
    }
    for (std::size_t index = 0; index < variables.size(); ++index) {
        const bool isObject = states[index].word.empty() || states[index].word.starts_with('@');
        bool isShown = states[index].exists && !(isObject && states_[depth].isReturning);
        for (std::size_t inner = index + 1; isShown && inner < variables.size(); ++inner)
            isShown = !states[inner].exists || variables[inner].name != variables[index].name;
        if (isShown)
            writeIfChanged('v', variables[index], symbols_.valueOf(variables[index], call.frame()),
                           states[index].word);
        else
            states[index].word.clear();
    }
}

} // namespace lowbit::tracer
