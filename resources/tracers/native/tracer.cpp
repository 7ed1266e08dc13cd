#include "tracer.h"

#include <cstdio>
#include <ranges>
#include <unistd.h>
#include <utility>

namespace lowbit::tracer {
namespace {

/// A site that has run this often without meeting a board is switched off.
constexpr std::uint32_t runsBeforeRetiring = 20'000;

/// A search for boards is slow. So a site that has never met a board searches in its first runs,
/// and after that less and less often.
bool isSearchDue(std::uint32_t runs) {
    return runs <= 16 || runs % (runs < 1000 ? 31 : 499) == 0;
}

/// Returns whether the memory holds a digit. The digit 1 does not count, as tables of flags hold
/// it.
bool holdsDigit(Address address, std::size_t size) {
    const std::uint64_t value = memory::isReadable(address, size) ? load(address, size) : 0;
    return (value >= 2 && value <= puzzle::size) || value - puzzle::firstSymbol() < puzzle::size;
}

std::string resultWord(const Function& function, const Registers* registers) {
    if (registers && !function.result)
        return "null";
    const bool isInRax = registers && (function.result->isWholeNumber() ||
                                       function.result->kind == Type::Kind::Boolean ||
                                       function.result->kind == Type::Kind::Bitset);
    if (isInRax)
        return scalarWord(*function.result, registers->rax);
    const bool isNull =
        registers && function.result->kind == Type::Kind::Pointer && registers->rax == 0;
    return isNull ? "null" : "?";
}

} // namespace

Tracer::Tracer(const Settings& settings)
    : settings_(settings), trace_(settings.path), finder_(settings.clues),
      boards_(trace_, calls_, finder_, settings.mostWrites), sites_(lowbitSiteCount) {
    for (SiteIndex index = 1; index < lowbitSiteCount; ++index) {
        sites_[index].function = symbols_.functionAt(lowbitSites[index].address);
        if (!sites_[index].function)
            removePlace(index);
    }
    switchSites();
}

void Tracer::switchSites() {
    for (SiteIndex index = 1; index < lowbitSiteCount; ++index) {
        const Site& site = lowbitSites[index];
        bool isNeeded = details_.has_value();
        if (site.kind == SiteKind::Enter || site.kind == SiteKind::Leave)
            isNeeded = sites_[index].function && (isNeeded || !site.readOnly);
        else if (site.kind == SiteKind::Line)
            isNeeded = sites_[index].function && isNeeded;
        else if ((site.kind >= SiteKind::Write && site.kind <= SiteKind::WriteUnknown) ||
                 site.kind == SiteKind::End)
            isNeeded = true;
        switchSite(index, isNeeded && !isFinished_);
    }
}

void Tracer::onSite(SiteIndex index, const Registers& registers) {
    const Site& site = lowbitSites[index];
    const Address address = registers.address;
    memory::stack.start = registers.rsp;
    boards_.finishWrite();
    unwindBelow(registers.rbp + (site.kind == SiteKind::Enter ? 1 : 0));
    checkLimits();
    const bool isInCall = !calls_.empty() && calls_.innermost().rbp == registers.rbp;
    switch (site.kind) {
    case SiteKind::Enter:
        return enter(index, registers.rbp);
    case SiteKind::Leave:
        return isInCall ? leave(&registers) : void();
    case SiteKind::Line:
        lowbitPlace = index;
        return isInCall ? details_->reach(index) : void();
    case SiteKind::Read:
        return details_->objects().writeRead({address, address + site.size});
    case SiteKind::Write:
        return write(index, {address, address + site.size});
    case SiteKind::WriteMany:
        return write(index, {address, address + site.size * registers.rcx});
    case SiteKind::WriteBlock:
        return write(index, {address, address + registers.rdx});
    case SiteKind::WriteUnknown:
        boards_.startUnknownWrite();
        return details_ ? details_->noteUnknownWrite() : void();
    case SiteKind::ReadBit:
        return details_->objects().writeBitRead(address);
    case SiteKind::FindKey:
        return details_->objects().writeKeySearch(address);
    case SiteKind::None:
    case SiteKind::End:
        return finish();
    }
}

/// Ends the calls whose Leave sites were skipped by an exception or by longjmp().
void Tracer::unwindBelow(Address rbp) {
    const SiteIndex place = lowbitPlace;
    while (!calls_.empty() && calls_.innermost().rbp < rbp) {
        if (sites_[lowbitPlace].function != calls_.innermost().function)
            lowbitPlace = 0; // The line that threw is not known any more.
        leave(nullptr);
    }
    lowbitPlace = place;
}

void Tracer::checkLimits() {
    if (boards_.eventCount() >= settings_.mostWrites)
        stop("writes");
    if (details_ && details_->lineCount() >= settings_.mostLines)
        stop("lines");
    if (!details_ && boards_.eventCount() >= settings_.detailsFrom && !calls_.empty()) {
        details_.emplace(trace_, calls_, symbols_);
        switchSites();
    }
}

// The board events must be the same with and without the detailed events. So the calls of read-only
// functions, which the tracer sees only for the detailed events, have no effect on the boards.
void Tracer::enter(SiteIndex index, Address rbp) {
    SiteState& site = sites_[index];
    const bool affectsBoards = !lowbitSites[index].readOnly;
    if (affectsBoards)
        boards_.reportFilled();
    if (details_)
        details_->writeChanges();
    calls_.push({site.function, rbp, lowbitPlace});
    lowbitPlace = index;
    if (details_)
        details_->enter();
    const bool mayStartSolving = boards_.empty() && calls_.size() <= 3;
    if (affectsBoards && (site.findsBoards || isSearchDue(++site.runs) || mayStartSolving)) {
        finder_.start(0);
        searchCall(calls_.size() - 1);
        if (boards_.empty())
            searchEverywhere();
        if (addFoundBoards()) {
            site.findsBoards = true;
            boards_.reportFilled();
        }
    }
    checkLimits();
}

/// `registers` is null if the call has ended without returning.
void Tracer::leave(const Registers* registers) {
    const Call call = calls_.innermost();
    if (!lowbitSites[lowbitPlace].readOnly && registers)
        boards_.reportFilled();
    if (details_)
        details_->leave(registers != nullptr);
    for (const Variable& variable : call.function->variables)
        if (variable.isParameter && variable.type->isObject() && registers)
            forget(symbols_.valueOf(variable, call.frame()).range());
    forget(call.memory());
    calls_.pop(calls_.isInnermostWritten() ? resultWord(*call.function, registers) : "");
    if (calls_.empty() && call.function->name == "main")
        finish();
}

void Tracer::write(SiteIndex index, Range memory) {
    SiteState& site = sites_[index];
    if (!site.isRetired && memory.size() > 0) {
        if (boards_.startWrite(memory, site.writer))
            site.findsBoards = true;
        else
            searchBeforeWrite(index, memory);
        site.writer.address = memory.start;
        site.writer.period = boards_.period();
        checkLimits();
    }
    if (details_)
        details_->objects().noteWrite(memory);
    else if (site.isRetired)
        switchSite(index, false);
}

void Tracer::searchBeforeWrite(SiteIndex index, Range memory) {
    SiteState& site = sites_[index];
    const Address previous = site.writer.address;
    const bool isDue = isSearchDue(++site.runs);
    const bool fillsArray =
        previous + memory.size() == memory.start && site.writer.period == boards_.period();
    site.isRetired = !site.findsBoards && site.runs > runsBeforeRetiring;
    if (site.findsBoards ? fillsArray || memory.size() > 8 : !isDue)
        return;
    finder_.start(memory.start);
    searchEverywhere();
    site.findsBoards |= finder_.isTargetInGrid() && (holdsDigit(previous, memory.size()) ||
                                                     holdsDigit(memory.start, memory.size()));
    if (addFoundBoards())
        site.findsBoards |= boards_.startWrite(memory, site.writer);
}

void Tracer::searchCall(std::size_t depth) {
    const Call& call = calls_[depth];
    const SiteIndex place = calls_.placeOf(depth);
    for (const Variable& variable : call.function->variables)
        if (variable.type->kind >= Type::Kind::Pointer &&
            variable.line <= lowbitSites[place].line && variable.isInScopeAt(place))
            finder_.search(symbols_.valueOf(variable, call.frame()));
}

/// Searches the two innermost calls, the global variables and the two outermost calls.
void Tracer::searchEverywhere() {
    const std::size_t outerCalls = std::max<std::size_t>(calls_.size(), 2) - 2;
    for (std::size_t depth = calls_.size(); depth > outerCalls; --depth)
        searchCall(depth - 1);
    for (const Variable& variable : symbols_.globals())
        if (variable.type->kind >= Type::Kind::Pointer)
            finder_.search(symbols_.valueOf(variable));
    for (std::size_t depth = 0; depth < std::min<std::size_t>(outerCalls, 2); ++depth)
        searchCall(depth);
}

bool Tracer::addFoundBoards() {
    bool isAnyNew = false;
    for (const BoardLayout& layout : finder_.found())
        isAnyNew |= boards_.add(layout);
    return isAnyNew;
}

void Tracer::forget(Range memory, Boards::Contents contents) {
    boards_.forget(memory, contents);
    if (details_)
        details_->objects().forget(memory);
}

void Tracer::onFree(Range block, bool isMoving) {
    boards_.finishWrite();
    forget(block, isMoving ? Boards::Contents::StillNeeded : Boards::Contents::Unused);
}

void Tracer::addInterruptedCalls(Address code, Address rbp) {
    if (isFinished_)
        return;
    boards_.finishWrite();
    boards_.reportFilled();
    if (details_ || calls_.empty())
        return;
    std::vector<std::pair<Call, SiteIndex>> interrupted;
    // Each frame begins with the caller's rbp and the address to return to.
    for (; rbp < calls_.innermost().rbp && memory::isReadable(rbp, 16) && load(rbp) > rbp;
         code = load(rbp + 8) - 1, rbp = load(rbp)) {
        const Function* function = symbols_.functionAt(code);
        SiteIndex place = 0;
        for (SiteIndex index = 1; function && index < lowbitSiteCount; ++index)
            if (sites_[index].function == function && lowbitSites[index].line != 0 &&
                (place == 0 || lowbitSites[index].address <= code))
                place = index;
        if (place != 0)
            interrupted.push_back({{function, rbp, 0}, place});
    }
    for (auto& [call, place] : std::views::reverse(interrupted)) {
        call.from = std::exchange(lowbitPlace, place);
        calls_.push(call);
    }
}

void Tracer::finish(std::string_view reason) {
    if (std::exchange(isFinished_, true))
        return;
    trace_.flush(); // The program may have damaged the tracer's memory, so the rest may fail.
    boards_.finishWrite();
    boards_.reportFilled();
    if (details_ && reason != "lines")
        details_->writeChanges();
    if (!reason.empty()) {
        calls_.write();
        trace_.write('x', lowbitSites[lowbitPlace].line, reason);
    }
    trace_.flush();
    switchSites();
    memory::stopWatching();
}

void Tracer::stop(std::string_view reason) {
    finish(reason);
    std::fflush(stdout);
    _exit(0);
}

} // namespace lowbit::tracer
