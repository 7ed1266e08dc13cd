package lowbit;

import java.lang.reflect.Field;
import java.util.*;
import lowbit.TraceValues.Kind;

/** Writes the detailed events about variables and objects. */
final class TraceDetails {
    /** This key says that the program reads all of an object. */
    static final Object ALL = new Object();
    private static final int MOST_REFERENCES = 5;

    /** An object that the trace has mentioned. */
    private static final class Known {
        final int number;
        /** The object's latest `o` event, or null if it has had none. */
        String event;

        Known(int number) { this.number = number; }
    }

    private final TraceFile file;
    private final Map<Object, Known> objects = new IdentityHashMap<>();
    /**
     * Maps a value that can change but has no number, such as a BitSet, to the object around it.
     */
    private final Map<Object, Object> holders = new IdentityHashMap<>();
    /** The collections that the program has most recently read as a whole, the latest first. */
    private final ArrayDeque<Object> iterated = new ArrayDeque<>();

    TraceDetails(TraceFile file) { this.file = file; }

    /** Returns a VALUE of the trace. If the value is a new object, its `o` event is written. */
    String word(Object value, int distance) {
        if (TraceValues.kindOf(value) == Kind.PLAIN)
            return TraceValues.plainWord(value);
        Known known = objects.get(value);
        if (known == null) {
            known = new Known(objects.size() + 1);
            objects.put(value, known);
        }
        if (known.event == null && distance <= MOST_REFERENCES) {
            known.event = ""; // The object may refer to itself.
            update(value, distance);
        }
        return "@" + known.number;
    }

    /** Writes what has changed since the program wrote into the target. */
    void updateTarget(Object target) {
        // An iterator or an entry changes the collection that it came from.
        if (target instanceof Iterator || target instanceof Map.Entry)
            for (Object collection : iterated)
                update(collection, 0);
        update(holders.getOrDefault(target, target), 0);
    }

    /** Writes an `o` event if the trace has mentioned the object, and the object has changed. */
    private void update(Object object, int distance) {
        Known known = objects.get(object);
        if (known == null)
            return;
        Kind kind = TraceValues.kindOf(object);
        StringBuilder event = new StringBuilder("o " + known.number + " ");
        event.append(kind.name().toLowerCase(Locale.ROOT));
        if (kind == Kind.RECORD) {
            for (Field field : TraceValues.fieldsOf(object).values())
                event.append(" " + TraceFile.encoded(field.getName()) + " " +
                             part(object, TraceValues.read(field, object), distance));
        } else {
            for (Object element : TraceValues.contentsOf(object))
                event.append(' ').append(part(object, element, distance));
        }
        String text = event.append('\n').toString();
        if (!text.equals(known.event))
            file.write(text);
        known.event = text;
    }

    private String part(Object holder, Object value, int distance) {
        if (value instanceof BitSet || value instanceof Appendable)
            holders.put(value, holder);
        return word(value, distance + 1);
    }

    /** Returns the events for the variables of the call that have changed. */
    String changedVariables(TracedCall call) {
        StringBuilder events = new StringBuilder();
        for (int i = 0; i < call.variables.length; i += 2)
            events.append(
                change("v", (String)call.variables[i], call.variables[i + 1], call.shown));
        return events.toString();
    }

    /** Returns an event if the value differs from the value in `shown`, and updates `shown`. */
    String change(String letter, String name, Object value, Map<String, String> shown) {
        boolean isKnown = TraceValues.kindOf(value) != Kind.PLAIN && objects.containsKey(value);
        String word = word(value, 0);
        if (word.equals(shown.put(name, word)))
            return "";
        if (isKnown) // The initial values of fields are assigned without any hook.
            update(value, 0);
        return letter + " " + TraceFile.encoded(name) + " " + word + "\n";
    }

    void writeRead(Object object, Object key) {
        if (TraceValues.kindOf(object) == Kind.PLAIN)
            return;
        String event = "a " + word(object, 0).substring(1);
        file.write(event + (key == ALL ? "" : " " + word(key, 0)) + "\n");
        if (key == ALL && !object.getClass().isArray()) {
            iterated.push(object);
            if (iterated.size() > 32)
                iterated.removeLast();
        }
    }
}
