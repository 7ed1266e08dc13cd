#pragma once

// An Execution holds the detailed events of a trace, in a form that can answer questions such as
// "what did rows[3] hold at that time, and which line wrote it?". It knows no language.
//
//     Visit    one line, run once. Visits are numbered in order, so a visit's number is a time.
//     Call     one call of a function. Every visit belongs to a call.
//     Object   a list, set, map or record. The variables of a call are an object too.
//     Slot     one element, field or variable of an object, with the history of its values.

#include "core/recording/recording.h"

#include <limits>

namespace lowbit {

using VisitIndex = std::uint32_t;
using CallIndex = std::uint32_t;
using ObjectIndex = std::uint32_t;
using SlotIndex = std::uint32_t;
/// Stands for "none" in each of the four index types.
inline constexpr std::uint32_t noIndex = std::numeric_limits<std::uint32_t>::max();

/// A value in the learner's program.
struct Value {
    enum class Kind : std::uint8_t { Absent, Null, Integer, Boolean, Text, Object, Other };
    Kind kind = Kind::Absent;
    qint64 number = 0; ///< For Kind::Object, this is the ObjectIndex.
    QString text{};

    std::optional<qint64> integer() const {
        return kind == Kind::Integer ? std::optional(number) : std::nullopt;
    }
    ObjectIndex object() const {
        return kind == Kind::Object ? static_cast<ObjectIndex>(number) : noIndex;
    }
    /// Returns whether a condition would take the value as true.
    bool isTrue() const { return kind == Kind::Object || kind == Kind::Text || number != 0; }
    /// Returns the value as a program would write it, such as 7, '7' or true.
    QString toText() const;

    friend bool operator==(const Value&, const Value&) = default;
};

struct Execution {
    struct Visit {
        SourceLine line = 0;
        CallIndex call = 0;
        std::uint32_t writes = 0; ///< How many board events have happened when the visit ends.
        bool isResumed = false;   ///< True if the line goes on after a function that it called.
    };
    struct Call {
        QString function{};
        CallIndex caller = noIndex;
        ObjectIndex variables = noIndex;
        VisitIndex first = 0;     ///< The caller's visit is the one before this.
        VisitIndex end = noIndex; ///< The visit after the return, or noIndex if it never returns.
        SourceLine callLine = 0;
        SourceLine returnLine = 0;
        Value result{};
        bool isOwn = false; ///< False for a function that Lowbit has added to the source.
        /// True if an outer call has the same function.
        bool isRecursion = false;
    };
    struct Object {
        enum class Kind : std::uint8_t { List, Set, Map, Record, Variables };
        Kind kind = Kind::List;
        VisitIndex born = 0;
        std::vector<SlotIndex> parts{};
        SlotIndex holder = noIndex; ///< The slot after which the object is named.
        CallIndex call = noIndex;   ///< The call whose variables these are.
    };
    struct Slot {
        ObjectIndex object = 0;
        Value key{}; ///< In a set, the key is the element, and the value is `true`.
        std::vector<std::uint32_t> changes{}; ///< Indexes into Execution::changes.
    };
    struct Change {
        VisitIndex visit = 0;
        SlotIndex slot = 0;
        Value value{};
        bool isInitial = false; ///< True for the contents of an object that has just appeared.
    };
    struct Read {
        VisitIndex visit = 0;
        SlotIndex slot = 0;
    };
    static constexpr ObjectIndex globals = 0;

    std::vector<Visit> visits{};
    std::vector<Call> calls{};
    std::vector<Object> objects{};
    std::vector<Slot> allSlots{};
    std::vector<Change> changes{}; ///< Sorted by time, as `reads` is.
    std::vector<Read> reads{};
    /// The visit that took each step, from the step `firstStep` on.
    std::vector<VisitIndex> stepVisits{};
    StepCount firstStep = 1;
    VisitIndex boardFound = 0; ///< The first visit at which a board holds all the clues.

    /// Reads a trace whose run took the same steps as the recording. Returns nothing if the run's
    /// writes differ from the recording's steps.
    static std::optional<Execution> read(std::string_view trace, const CompleteSource& source,
                                         const Recording& recording);

    VisitIndex size() const { return static_cast<VisitIndex>(visits.size()); }
    SourceLine lineAt(VisitIndex visit) const { return visit < size() ? visits[visit].line : 0; }
    std::optional<VisitIndex> visitOf(StepCount step) const;
    /// Returns how many steps have been taken when the visit ends.
    StepCount stepAt(VisitIndex visit) const;

    /// Returns the last change of the slot before the visit `end`, or null.
    const Change* lastChange(SlotIndex slot, VisitIndex end) const;
    /// Returns what the slot holds just before the visit `end`.
    Value valueBefore(SlotIndex slot, VisitIndex end) const;
    std::span<const Change> changesIn(VisitIndex first, VisitIndex end) const;
    std::span<const Read> readsIn(VisitIndex first, VisitIndex end) const;
    /// Returns the slot with this key, or noIndex.
    SlotIndex find(ObjectIndex object, const Value& key) const;
    /// Returns the slots that lead from a variable or field to this slot. For rows[3][7], these are
    /// the slots of rows, rows[3] and rows[3][7].
    std::vector<SlotIndex> pathTo(SlotIndex slot) const;
    /// Returns a name such as "rows[3][7]". An element of a set is named after its set.
    QString nameOf(SlotIndex slot) const;
    /// Returns the name without its indexes, such as "rows".
    QString variableOf(SlotIndex slot) const { return allSlots[pathTo(slot).front()].key.text; }
    const Object& objectOf(SlotIndex slot) const { return objects[allSlots[slot].object]; }
};

} // namespace lowbit
