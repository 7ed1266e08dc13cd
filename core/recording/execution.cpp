#include "core/recording/execution.h"

namespace lowbit {
namespace {

template <typename Event>
std::span<const Event> eventsIn(const std::vector<Event>& events, VisitIndex first,
                                VisitIndex end) {
    return {std::ranges::lower_bound(events, first, {}, &Event::visit),
            std::ranges::lower_bound(events, std::max(first, end), {}, &Event::visit)};
}

} // namespace

QString Value::toText() const {
    switch (kind) {
    case Kind::Integer:
        return QString::number(number);
    case Kind::Boolean:
        return number != 0 ? "true" : "false";
    case Kind::Text: {
        QString shown = text;
        for (QChar& character : shown)
            if (!character.isPrint())
                character = u'·';
        return '\'' + shown + '\'';
    }
    case Kind::Null:
        return "null";
    case Kind::Object:
        return "…";
    case Kind::Absent:
    case Kind::Other:
        break;
    }
    return text.simplified();
}

std::optional<VisitIndex> Execution::visitOf(StepCount step) const {
    if (step < firstStep || step - firstStep >= stepVisits.size())
        return std::nullopt;
    return stepVisits[step - firstStep];
}

StepCount Execution::stepAt(VisitIndex visit) const {
    return firstStep - 1 +
           static_cast<StepCount>(std::ranges::upper_bound(stepVisits, visit) - stepVisits.begin());
}

const Execution::Change* Execution::lastChange(SlotIndex slot, VisitIndex end) const {
    const std::vector<std::uint32_t>& history = allSlots[slot].changes;
    const auto later = std::ranges::lower_bound(
        history, end, {}, [this](std::uint32_t change) { return changes[change].visit; });
    return later == history.begin() ? nullptr : &changes[*std::prev(later)];
}

Value Execution::valueBefore(SlotIndex slot, VisitIndex end) const {
    const Change* change = slot == noIndex ? nullptr : lastChange(slot, end);
    return change != nullptr ? change->value : Value();
}

std::span<const Execution::Change> Execution::changesIn(VisitIndex first, VisitIndex end) const {
    return eventsIn(changes, first, end);
}

std::span<const Execution::Read> Execution::readsIn(VisitIndex first, VisitIndex end) const {
    return eventsIn(reads, first, end);
}

SlotIndex Execution::find(ObjectIndex object, const Value& key) const {
    if (object == noIndex)
        return noIndex;
    const std::vector<SlotIndex>& parts = objects[object].parts;
    if (objects[object].kind == Object::Kind::List)
        return key.integer() && key.number >= 0 && key.number < std::ssize(parts)
                   ? parts[static_cast<std::size_t>(key.number)]
                   : noIndex;
    const auto found =
        std::ranges::find_if(parts, [&](SlotIndex part) { return allSlots[part].key == key; });
    return found == parts.end() ? noIndex : *found;
}

std::vector<SlotIndex> Execution::pathTo(SlotIndex slot) const {
    constexpr std::size_t longest = 6; // Objects may refer to each other in a circle.
    std::vector<SlotIndex> path{slot};
    while (path.size() < longest) {
        const Object& object = objectOf(path.front());
        const bool isField =
            object.kind == Object::Kind::Record &&
            (object.holder == noIndex || objectOf(object.holder).kind != Object::Kind::List);
        if (object.holder == noIndex || isField)
            break;
        path.insert(path.begin(), object.holder);
    }
    return path;
}

QString Execution::nameOf(SlotIndex slot) const {
    QString name;
    for (const SlotIndex part : pathTo(slot)) {
        const Object::Kind kind = objectOf(part).kind;
        const Value& key = allSlots[part].key;
        if (kind == Object::Kind::List || kind == Object::Kind::Map)
            name += '[' + key.toText() + ']';
        else if (kind != Object::Kind::Set)
            name += (name.isEmpty() ? "" : ".") + key.text;
    }
    return name;
}

} // namespace lowbit
