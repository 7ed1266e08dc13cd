package lowbit;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;

/**
 * One call of one of the solver's methods. The public members are the hooks that the solver uses.
 *
 * <p>A hook notes an object as a <em>target</em> before the program writes into it. At the next
 * line, call or return, the recorder looks at the targets and writes what has changed.
 */
public final class TracedCall {
    /** The source of all random numbers, so that every run of the program takes the same steps. */
    public static final Random RANDOM = new Random(20260101);

    private static final TraceRecorder RECORDER = new TraceRecorder();
    private static final ThreadLocal<TracedCall> INNERMOST = new ThreadLocal<>();
    private static int hashes;

    /** An assignment to an element, and the number of board events before that assignment. */
    record Store(Object object, Object key, long boardEvents) {}

    /** The exception that is ending this call. */
    public Throwable thrown;

    final String name;
    final TracedCall caller;
    int line;
    /** The name and the latest value of each variable, in turn. */
    Object[] variables;
    /** The objects that the current line may have changed, or null. */
    List<Object> targets;
    /** The element that the current line assigns to, or null. */
    Store store;
    /** This is true from the call's `c` event to its `r` event. */
    boolean isListed;
    /** Maps each variable to the value that the trace has shown for it. */
    Map<String, String> shown;

    private Object result;
    private int resultLine;
    /** The objects whose element the program is about to read, once it has worked out the key. */
    private ArrayDeque<Object> indexed;

    private TracedCall(String name, TracedCall caller, int line, Object[] variables) {
        this.name = name;
        this.caller = caller;
        this.line = line;
        this.variables = variables;
    }

    public static TracedCall enter(String name, int line, Object... variables) {
        TracedCall caller = INNERMOST.get();
        TracedCall call = new TracedCall(name, caller, line, variables);
        if (caller != null)
            caller.writeChanges();
        for (int i = 1; i < variables.length; i += 2)
            if (i > 1 || caller == null || !caller.isMethodOf(variables[i]))
                testForBoard(variables[i], caller != null ? caller : call);
        RECORDER.latest = call;
        if (RECORDER.details != null)
            RECORDER.writeChanges(call);
        INNERMOST.set(call);
        return call;
    }

    private boolean isMethodOf(Object object) {
        return variables.length > 0 && variables[0].equals("this") && variables[1] == object;
    }

    /** Returns true, so that this hook can stand in a condition. */
    public boolean reach(int newLine) {
        finishLine();
        line = newLine;
        if (RECORDER.details != null)
            RECORDER.writeLine(this);
        return true;
    }

    public <T> T result(T value) {
        result = value;
        resultLine = line;
        return value;
    }

    public void leave(int lastLine) {
        INNERMOST.set(caller);
        if (caller != null)
            RECORDER.latest = caller;
        if (thrown != null) {
            RECORDER.noteException(this);
            return;
        }
        finishLine();
        line = resultLine != 0 ? resultLine : lastLine;
        if (isListed)
            RECORDER.writeReturn(this, result);
    }

    private void writeChanges() {
        if (targets != null || RECORDER.details != null)
            RECORDER.writeChanges(this);
    }

    private void finishLine() {
        writeChanges();
        if (store != null)
            RECORDER.writeUnchanged(this);
        targets = null;
        store = null;
    }

    /** The program has assigned a value to a local variable. */
    public <T> T stored(T assignment, String variable, Object value) {
        int i = 0;
        while (i < variables.length && !variables[i].equals(variable))
            i += 2;
        if (i == variables.length) {
            variables = Arrays.copyOf(variables, i + 2);
            variables[i] = variable;
        }
        variables[i + 1] = value;
        testForBoard(value, this);
        return assignment;
    }

    public <T> T declared(T value, String variable) { return stored(value, variable, value); }

    /** The program has assigned a value to a field of the object. */
    public <T> T changed(T assignment, Object object, String field) {
        addTarget(object);
        storeAt(field);
        return assignment;
    }

    /** The program stores a value under this key of the latest target. */
    public <T> T storeAt(T key) {
        if (targets != null)
            store = new Store(targets.get(targets.size() - 1), key, RECORDER.boardEvents);
        return key;
    }

    public int storeAtIndex(int index) { return storeAt(index); }

    public <T> T storeField(T object, String field) { return changed(object, object, field); }

    public <T> T target(T object) {
        addTarget(tested(object));
        return object;
    }

    private void addTarget(Object object) {
        if (targets == null)
            targets = new ArrayList<>(4);
        targets.add(object);
    }

    public <T> T tested(T object) {
        testForBoard(object, this);
        return object;
    }

    private static void testForBoard(Object value, TracedCall call) {
        if (!(value == null || value instanceof Integer || value instanceof Character ||
              value instanceof Boolean))
            RECORDER.testForBoard(value, call);
    }

    public <T> T of(T object) {
        if (RECORDER.details != null && object != null) {
            if (indexed == null)
                indexed = new ArrayDeque<>();
            indexed.push(object);
        }
        return object;
    }

    public int at(int index) {
        if (indexed != null)
            key(index);
        return index;
    }

    public <T> T key(T key) {
        if (indexed != null)
            RECORDER.writeRead(this, indexed.poll(), key);
        return key;
    }

    public <T> T field(T object, String field) {
        if (RECORDER.details != null)
            RECORDER.writeRead(this, object, field);
        return object;
    }

    public <T> T all(T object) {
        if (RECORDER.details != null)
            RECORDER.writeRead(this, object, TraceDetails.ALL);
        return object;
    }

    public static void loaded(Class<?> type) { RECORDER.addStaticFields(type); }

    public static int nextHash() { return ++hashes; }

    /** Returns a number to use instead of the result of Math.random(). */
    public static double repeatable(double random) { return RANDOM.nextDouble(); }
}
