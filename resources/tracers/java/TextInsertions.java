package lowbit;

import java.util.ArrayList;
import java.util.List;

/** Collects texts to insert around parts of a source. The parts may contain each other. */
final class TextInsertions {
    /** A text that opens or closes a part. `otherEnd` is the position of the part's other end. */
    private record Insertion(int position, boolean opens, int otherEnd, int number, String text)
        implements Comparable<Insertion> {
        /** At one position, inner parts close first, and then outer parts open first. */
        @Override
        public int compareTo(Insertion other) {
            if (position != other.position)
                return position - other.position;
            if (opens != other.opens)
                return opens ? 1 : -1;
            if (otherEnd != other.otherEnd)
                return other.otherEnd - otherEnd;
            return opens ? number - other.number : other.number - number;
        }
    }

    final String source;
    private final List<Insertion> insertions = new ArrayList<>();

    TextInsertions(String source) { this.source = source; }

    /** If the same part is wrapped twice, the first pair of texts is the outer pair. */
    void wrap(int start, int end, String before, String after) {
        int number = insertions.size();
        insertions.add(new Insertion(start, true, end, number, before));
        if (start == end)
            insertions.add(new Insertion(start, true, end, number + 1, after));
        else
            insertions.add(new Insertion(end, false, start, number, after));
    }

    void insert(int position, String text) { wrap(position, position, text, ""); }

    String result() {
        insertions.sort(null);
        StringBuilder result = new StringBuilder();
        int copied = 0;
        for (Insertion insertion : insertions) {
            result.append(source, copied, insertion.position).append(insertion.text);
            copied = insertion.position;
        }
        return result.append(source, copied, source.length()).toString();
    }
}
