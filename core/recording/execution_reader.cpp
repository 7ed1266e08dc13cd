// Execution::read(), which builds an Execution from the detailed events of a trace.

#include "core/recording/execution.h"
#include "core/recording/trace.h"

#include <set>
#include <unordered_map>

namespace lowbit {
namespace {

class ExecutionReader {
public:
    explicit ExecutionReader(const CompleteSource& source)
        : firstLine_(source.linesBefore + 1),
          lineCount_(source.source.text.count(u'\n') +
                     (source.source.text.endsWith(u'\n') ? 0 : 1)) {
        run_.objects.push_back({Object::Kind::Variables});
    }

    void take(TraceEvent& event) {
        using enum TraceEvent::Kind;
        switch (event.kind()) {
        case Restart:
            return restart();
        case Call:
            return call(event);
        case Return:
            return leave(event);
        case Write:
        case WholeBoard:
            return writeBoard(event);
        case Line:
            isDetailed_ = true;
            return visit(lineOf(event), false);
        case Local:
        case Global:
            return assign(event);
        case Object:
            return describe(event);
        case Read:
            return read(event);
        case End:
            break;
        }
    }

    std::optional<Execution> finish(const Recording& recording) && {
        nameObjects();
        if (run_.visits.empty() || !findSteps(recording))
            return std::nullopt;
        return std::move(run_);
    }

private:
    using Object = Execution::Object;

    /// A board event: where it happened, and its cell if it names one.
    struct BoardEvent {
        VisitIndex visit = 0;
        std::optional<std::size_t> cell{};
    };

    SourceLine lineOf(TraceEvent& event) const {
        const qint64 line = event.number() - firstLine_ + 1;
        return line >= 1 && line <= lineCount_ ? static_cast<SourceLine>(line) : 0;
    }
    VisitIndex now() const { return std::max<VisitIndex>(run_.size(), 1) - 1; }

    /// Forgets the calls and visits so far, and every reference to them. The values stay.
    void restart() {
        open_.clear();
        run_.calls.clear();
        run_.visits.clear();
        run_.reads.clear();
        run_.boardFound = 0;
        boardEvents_.clear();
        firstWrite_ = writes_;
        isDetailed_ = true;
        for (Execution::Change& change : run_.changes)
            change.visit = 0;
        for (Object& object : run_.objects) {
            object.born = 0;
            object.call = noIndex;
        }
    }

    void visit(SourceLine line, bool isResumed) {
        if (open_.empty() || !isDetailed_)
            return;
        run_.visits.push_back({line, open_.back(), writes_, isResumed});
        run_.calls[open_.back()].isOwn |= line != 0;
    }

    void call(TraceEvent& event) {
        // Until the detailed events begin, only the open calls matter.
        Execution::Call call{.callLine = lineOf(event)};
        call.function = event.text();
        call.first = run_.size();
        if (!open_.empty()) {
            call.caller = open_.back();
            run_.calls[call.caller].isOwn |= call.callLine != 0;
        }
        call.isRecursion = std::ranges::any_of(
            open_, [&](CallIndex outer) { return run_.calls[outer].function == call.function; });
        open_.push_back(static_cast<CallIndex>(run_.calls.size()));
        run_.calls.push_back(call);
    }

    void leave(TraceEvent& event) {
        if (open_.empty())
            return;
        Execution::Call& call = run_.calls[open_.back()];
        call.returnLine = lineOf(event);
        call.result = valueOf(event.word());
        call.end = run_.size();
        const SourceLine callLine = call.callLine;
        if (!isDetailed_)
            run_.calls.pop_back();
        open_.pop_back();
        visit(callLine, true);
    }

    void writeBoard(TraceEvent& event) {
        if (++writes_ == 1)
            run_.boardFound = now();
        if (!isDetailed_) {
            firstWrite_ = writes_;
            return;
        }
        if (!run_.visits.empty())
            run_.visits.back().writes = writes_;
        BoardEvent& added = boardEvents_.emplace_back(BoardEvent{now()});
        event.word();
        event.word();
        if (event.kind() == TraceEvent::Kind::Write)
            added.cell = static_cast<std::size_t>(event.number());
    }

    ObjectIndex addObject(Object::Kind kind, CallIndex call = noIndex) {
        run_.objects.push_back({.kind = kind, .born = now(), .call = call});
        return static_cast<ObjectIndex>(run_.objects.size() - 1);
    }
    ObjectIndex objectOf(qint64 id) {
        const auto [known, isNew] = objects_.try_emplace(id);
        if (isNew)
            known->second = addObject(Object::Kind::List);
        return known->second;
    }

    Value valueOf(std::string_view word) {
        using enum Value::Kind;
        if (word.front() == '@')
            return {Object, objectOf(TraceEvent::numberIn(word.substr(1)))};
        if (word.front() == '\'' || word.front() == '?')
            return {word.front() == '?' ? Other : Text, 0, TraceEvent::decoded(word.substr(1))};
        if (word == "true" || word == "false")
            return {Boolean, word == "true" ? 1 : 0};
        return word == "null" ? Value{Null} : Value{Integer, TraceEvent::numberIn(word)};
    }

    SlotIndex slotOf(ObjectIndex object, const Value& key) {
        SlotIndex slot = run_.find(object, key);
        if (slot == noIndex) {
            slot = static_cast<SlotIndex>(run_.allSlots.size());
            run_.allSlots.push_back({object, key});
            run_.objects[object].parts.push_back(slot);
        }
        return slot;
    }

    void set(SlotIndex slot, const Value& value, bool isInitial) {
        if (run_.valueBefore(slot, noIndex) == value)
            return;
        run_.allSlots[slot].changes.push_back(static_cast<std::uint32_t>(run_.changes.size()));
        run_.changes.push_back({now(), slot, value, isInitial});
    }

    void assign(TraceEvent& event) {
        isDetailed_ = true;
        ObjectIndex object = Execution::globals;
        if (event.kind() == TraceEvent::Kind::Local && !open_.empty()) {
            if (run_.calls[open_.back()].variables == noIndex)
                run_.calls[open_.back()].variables =
                    addObject(Object::Kind::Variables, open_.back());
            object = run_.calls[open_.back()].variables;
        }
        const SlotIndex slot = slotOf(object, {Value::Kind::Text, 0, event.text()});
        set(slot, valueOf(event.word()), false);
    }

    void describe(TraceEvent& event) {
        using enum Object::Kind;
        const ObjectIndex object = objectOf(event.number());
        const std::string_view name = event.word();
        const Object::Kind kind = name == "list"  ? List
                                  : name == "set" ? Set
                                  : name == "map" ? Map
                                                  : Record;
        const bool isInitial = described_.insert(object).second;
        if (isInitial)
            run_.objects[object].kind = kind;
        else if (run_.objects[object].kind != kind)
            return;

        std::vector<SlotIndex> listed;
        while (event.hasWord()) {
            const Value key = kind == List     ? Value{Value::Kind::Integer, std::ssize(listed)}
                              : kind == Record ? Value{Value::Kind::Text, 0, event.text()}
                                               : valueOf(event.word());
            const Value value =
                kind == Set ? Value{Value::Kind::Boolean, 1} : valueOf(event.word());
            set(listed.emplace_back(slotOf(object, key)), value, isInitial);
        }
        if (listed.size() < run_.objects[object].parts.size())
            for (const SlotIndex part : run_.objects[object].parts)
                if (std::ranges::find(listed, part) == listed.end())
                    set(part, {}, false);
    }

    void read(TraceEvent& event) {
        const ObjectIndex object = objectOf(event.number());
        if (!event.hasWord()) {
            for (const SlotIndex part : run_.objects[object].parts)
                run_.reads.push_back({now(), part});
        } else if (const SlotIndex slot = run_.find(object, valueOf(event.word()));
                   slot != noIndex) {
            run_.reads.push_back({now(), slot});
        }
    }

    /// Gives each object its holder. A row is named after its board, even if a variable held the
    /// row first. Variables of the code that Lowbit has added are used only as a last resort.
    void nameObjects() {
        const auto rank = [this](SlotIndex slot) {
            if (slot == noIndex)
                return 0;
            const Object& object = run_.objectOf(slot);
            if (object.kind == Object::Kind::List || object.kind == Object::Kind::Map)
                return 3;
            const bool isAdded = run_.allSlots[slot].key.text.contains("lowbit") ||
                                 (object.call != noIndex && !run_.calls[object.call].isOwn);
            return isAdded ? 1 : 2;
        };
        for (const Execution::Change& change : run_.changes) {
            if (change.value.object() == noIndex)
                continue;
            Object& held = run_.objects[change.value.object()];
            // A list of whole boards or tables, such as a list of puzzles, is not a good name.
            const bool holdsLists =
                !held.parts.empty() &&
                run_.valueBefore(held.parts.back(), noIndex).object() != noIndex;
            const int found = rank(change.slot);
            const int known = rank(held.holder);
            if (holdsLists && held.parts.size() >= 9 ? (known != 2 && (found == 2 || known == 0))
                                                     : found > known)
                held.holder = change.slot;
        }
    }

    /// Returns the visit of the return at which a digit is undone.
    VisitIndex visitOfReturn(const Recording::Origin& origin, const CallTree& stacks) const {
        const auto isAtDepth = [&](CallIndex call) {
            CallTree::Index stack = origin.stack;
            for (; call != noIndex && stack != CallTree::root; stack = stacks.callerOf(stack))
                call = run_.calls[call].caller;
            return call == noIndex && stack == CallTree::root;
        };
        const auto first =
            std::ranges::lower_bound(run_.visits, origin.write, {}, &Execution::Visit::writes);
        for (auto at = static_cast<VisitIndex>(first - run_.visits.begin());
             at < run_.size() && run_.visits[at].writes == origin.write; ++at)
            if (const CallIndex call = run_.visits[at].call;
                run_.calls[call].end == at + 1 && isAtDepth(call))
                return at;
        return noIndex;
    }

    bool findSteps(const Recording& recording) {
        const auto first =
            std::ranges::find_if(recording.origins, [this](const Recording::Origin& origin) {
                return origin.write >= firstWrite_;
            });
        run_.firstStep = static_cast<StepCount>(first - recording.origins.begin()) + 1;
        const Board& board = recording.replay.clues.board();
        VisitIndex last = 0;
        for (std::size_t index = run_.firstStep - 1; index < recording.origins.size(); ++index) {
            const Recording::Origin& origin = recording.origins[index];
            if (origin.write >= firstWrite_ + boardEvents_.size() + (origin.isAtReturn ? 1 : 0))
                break;
            if (origin.isAtReturn) {
                if (const VisitIndex found = visitOfReturn(origin, recording.calls);
                    found != noIndex)
                    last = std::max(last, found);
            } else if (origin.write >= firstWrite_) {
                const BoardEvent& event = boardEvents_[origin.write - firstWrite_];
                // Of the steps that one write causes, the last step is in the cell of the write.
                const bool isLastOfWrite = index + 1 < recording.origins.size() &&
                                           recording.origins[index + 1].write > origin.write;
                const std::optional<Candidate> placed = recording.moves[index].placed();
                if (placed && isLastOfWrite && event.cell &&
                    *event.cell != board.positionOf(placed->cell) &&
                    (index == 0 || recording.origins[index - 1].write < origin.write))
                    return false;
                // A copy of the board may be found only after it has been passed to a function.
                const Execution::Call& call = run_.calls[run_.visits[event.visit].call];
                const bool isArgument = run_.lineAt(event.visit) != origin.line &&
                                        call.callLine == origin.line && call.first > 0;
                last = std::max(last, isArgument ? call.first - 1 : event.visit);
            }
            run_.stepVisits.push_back(last);
        }
        return true;
    }

    qint64 firstLine_;
    qint64 lineCount_;
    Execution run_;
    bool isDetailed_ = false;
    std::vector<CallIndex> open_;
    std::unordered_map<qint64, ObjectIndex>
        objects_; ///< The key is the trace's number of the object.
    std::set<ObjectIndex> described_;
    std::uint32_t writes_ = 0;
    std::uint32_t firstWrite_ = 0; ///< How many board events came before the detailed events.
    std::vector<BoardEvent> boardEvents_;
};

} // namespace

std::optional<Execution> Execution::read(std::string_view trace, const CompleteSource& source,
                                         const Recording& recording) {
    ExecutionReader reader(source);
    forEachEvent(trace, [&reader](TraceEvent event) {
        reader.take(event);
        return true;
    });
    return std::move(reader).finish(recording);
}

} // namespace lowbit
