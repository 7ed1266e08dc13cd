package lowbit;

import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;

/** The file that receives the events. */
final class TraceFile {
    private static final int BUFFER_SIZE = 1 << 16;
    private static final String HEX_DIGITS = "0123456789ABCDEF";

    private final StringBuilder waiting = new StringBuilder();
    private OutputStream stream;

    TraceFile(String path) {
        try {
            stream = path == null ? OutputStream.nullOutputStream() : new FileOutputStream(path);
        } catch (IOException error) {
            throw new UncheckedIOException(error);
        }
    }

    /** Returns the text as percent-encoded UTF-8. */
    static String encoded(String text) {
        StringBuilder result = new StringBuilder();
        for (byte unit : text.getBytes(StandardCharsets.UTF_8)) {
            if (unit == '.' || unit == '_' || unit > 0 && Character.isLetterOrDigit(unit))
                result.append((char)unit);
            else
                result.append('%')
                    .append(HEX_DIGITS.charAt(unit >> 4 & 15))
                    .append(HEX_DIGITS.charAt(unit & 15));
        }
        return result.toString();
    }

    /** Takes only whole lines, so that a stack overflow cannot leave half of an event behind. */
    void write(String events) {
        if (waiting.length() > BUFFER_SIZE)
            flush();
        waiting.append(events);
    }

    /** Later events are dropped. */
    void close() {
        flush();
        stream = OutputStream.nullOutputStream();
    }

    void flush() {
        try {
            stream.write(waiting.toString().getBytes(StandardCharsets.ISO_8859_1));
            waiting.setLength(0);
        } catch (IOException error) {
            throw new UncheckedIOException(error);
        }
    }
}
