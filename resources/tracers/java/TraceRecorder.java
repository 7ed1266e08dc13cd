package lowbit;

import java.lang.reflect.Field;
import java.util.ArrayDeque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;

/** Decides which events to write, and stops the program at a limit. */
final class TraceRecorder {
    private static final long MOST_WRITES = setting("WRITES");
    private static final long MOST_LINES = setting("LINES");
    private static final long DETAILS_FROM = setting("FROM");

    /** This is null until the detailed events begin. */
    volatile TraceDetails details;
    /** The call that was running most recently, in any thread. */
    TracedCall latest;
    long boardEvents;

    private final TraceFile file = new TraceFile(System.getenv("LOWBIT_TRACE"));
    private final BoardFinder boards = new BoardFinder(this);
    /** The calls whose `c` event is written and whose `r` event is not, the innermost first. */
    private final ArrayDeque<TracedCall> listed = new ArrayDeque<>();
    private final Map<String, Field> staticFields = new LinkedHashMap<>();
    private final Map<String, String> shownStaticFields = new HashMap<>();
    /** The call to which the next board event belongs. */
    private TracedCall writer;
    /** The call in which the latest exception began, and whether no call has caught it. */
    private TracedCall thrower;
    private boolean isUncaught;
    private long lines;

    TraceRecorder() {
        if (DETAILS_FROM == 0)
            beginDetails(null);
        Runtime.getRuntime().addShutdownHook(new Thread(this::finish));
        String seconds = System.getenv("LOWBIT_TRACE_SECONDS");
        if (seconds != null) {
            Thread timer = new Thread(() -> stopAfter(Double.parseDouble(seconds)));
            timer.setDaemon(true);
            timer.start();
        }
    }

    private static long setting(String name) {
        String value = System.getenv("LOWBIT_TRACE_" + name);
        return value == null || value.isEmpty() ? Long.MAX_VALUE : Long.parseLong(value);
    }

    /** Writes the `r` and `c` events that make the call the innermost one in the trace. */
    private void list(TracedCall call) {
        if (listed.peek() == call)
            return;
        ArrayDeque<TracedCall> missing = new ArrayDeque<>();
        for (; call != null && !call.isListed; call = call.caller)
            missing.push(call);
        while (listed.peek() != call) // An exception has ended these calls, or the thread differs.
            unlist("?");
        for (TracedCall callee : missing) {
            callee.shown = details == null ? null : new HashMap<>();
            String variables = details == null ? "" : details.changedVariables(callee);
            int line = callee.caller == null ? 0 : callee.caller.line;
            file.write("c " + line + " " + TraceFile.encoded(callee.name) + "\n" + variables);
            callee.isListed = true;
            listed.push(callee);
        }
    }

    private void unlist(String result) {
        file.write("r " + listed.peek().line + " " + result + "\n");
        listed.pop().isListed = false;
    }

    synchronized void addStaticFields(Class<?> type) {
        for (Field field : TraceValues.declaredFields(type, true))
            if (staticFields.putIfAbsent(field.getName(), field) != null)
                staticFields.put(type.getSimpleName() + "." + field.getName(), field);
    }

    synchronized void testForBoard(Object value, TracedCall call) {
        writer = call;
        boards.test(value);
    }

    /** Writes what the call's current line has changed so far. */
    synchronized void writeChanges(TracedCall call) {
        writer = call;
        if (call.targets != null)
            boards.update(call.targets);
        if (details == null)
            return;
        list(call);
        if (call.targets != null)
            call.targets.forEach(details::updateTarget);
        writeStaticFields();
        file.write(details.changedVariables(call));
    }

    /** Writes the call's assignment if it stored the digit that its cell already held. */
    synchronized void writeUnchanged(TracedCall call) {
        writer = call;
        if (call.store.boardEvents() == boardEvents)
            boards.reportUnchanged(call.store.object(), call.store.key());
    }

    private void writeStaticFields() {
        for (Map.Entry<String, Field> field : staticFields.entrySet())
            file.write(details.change("G", field.getKey(), TraceValues.read(field.getValue(), null),
                                      shownStaticFields));
    }

    synchronized void writeLine(TracedCall call) {
        if (lines++ >= MOST_LINES)
            stop(call, "lines");
        list(call);
        file.write("l " + call.line + "\n");
    }

    synchronized void writeRead(TracedCall call, Object object, Object key) {
        list(call);
        details.writeRead(object, key);
    }

    synchronized void writeReturn(TracedCall call, Object result) {
        list(call);
        // Without the detailed events, the trace has no numbers for objects.
        unlist(details != null ? details.word(result, 0) : TraceValues.plainWord(result));
    }

    void writeBoardEvent(char letter, BoardFinder.Board board, String words) {
        list(writer);
        file.write(letter + " " + board.number + " " + writer.line + " " + words + "\n");
        // Lowbit may kill a program as soon as it has printed its answer.
        if (String.valueOf(board.cells).indexOf('.') < 0)
            file.flush();
        if (++boardEvents >= MOST_WRITES)
            stop(writer, "writes");
        if (boardEvents == DETAILS_FROM)
            beginDetails(writer);
    }

    private void beginDetails(TracedCall call) {
        details = new TraceDetails(file);
        file.write("R\n");
        writeStaticFields();
        while (!listed.isEmpty())
            listed.pop().isListed = false;
        list(call);
    }

    /** The call's `r` event is left for later, because the exception may end the program. */
    synchronized void noteException(TracedCall call) {
        if (!isUncaught && (thrower == null || thrower.thrown != call.thrown)) {
            thrower = call;
            if (!(call.thrown instanceof VirtualMachineError))
                writeChanges(call);
        }
        isUncaught |= call.caller == null;
    }

    private synchronized void finish() {
        if (isUncaught)
            writeEnd(thrower, "crash");
        file.close();
    }

    private void stopAfter(double seconds) {
        try {
            Thread.sleep((long)(1000 * seconds));
        } catch (InterruptedException interruption) {
            return;
        }
        stop(latest, "time");
    }

    private void writeEnd(TracedCall call, String reason) {
        list(call);
        file.write("x " + (call == null ? 0 : call.line) + " " + reason + "\n");
    }

    private synchronized void stop(TracedCall call, String reason) {
        writeEnd(call, reason);
        file.close();
        Runtime.getRuntime().halt(0);
    }
}
