package lowbit;

import static lowbit.TraceValues.elementOf;
import static lowbit.TraceValues.kindOf;

import java.lang.reflect.Field;
import java.util.*;
import lowbit.TraceValues.Kind;

/** Recognises the values that hold the puzzle, and reports how their cells change. */
final class BoardFinder {
    private static final String PUZZLE = System.getenv().getOrDefault("LOWBIT_TRACE_CLUES", "");
    private static final int SIZE = PUZZLE.length() == 256 ? 16 : 9;
    private static final int CELLS = SIZE * SIZE;
    private static final char FIRST_SYMBOL = SIZE > 9 ? 'A' : '1';
    /** A layout gives, for each cell, the keys that lead from the board to that cell. */
    private static final List<Object[][]> INDEXED_LAYOUTS = new ArrayList<>();
    private static final List<Object[][]> ALL_LAYOUTS = new ArrayList<>();
    private static final List<Field> NO_FIELD = Collections.singletonList(null);
    /** A program may copy its board at every step, so boards that are long unused are forgotten. */
    private static final int MOST_OWNERS = 300_000;
    private static final int KEPT_BOARDS = 1_000;

    static {
        for (int first = 0; first <= 1; first++) {
            Object[][][] layouts = new Object[9][CELLS][];
            for (int cell = 0; cell < CELLS; cell++) {
                int row = cell / SIZE + first;
                int column = cell % SIZE + first;
                Object[][] keys = {{row, column},        {column, row},
                                   {cell + first},       {"" + (char)('A' + cell / SIZE) + column},
                                   {"" + row + column},  {row + "," + column},
                                   {row + "-" + column}, {row + "_" + column},
                                   {row + " " + column}};
                for (int i = 0; i < keys.length; i++)
                    layouts[i][cell] = keys[i];
            }
            INDEXED_LAYOUTS.addAll(Arrays.asList(layouts).subList(0, 3));
            ALL_LAYOUTS.addAll(Arrays.asList(layouts));
        }
    }

    static final class Board {
        Object root;
        Object[][] layout;
        /** If the cells are objects, this is their field that holds the digit. */
        Field field;
        /** This is 1 if the digits are stored as numbers from 0, and 0 otherwise. */
        int offset;
        int number;
        long lastUse;
        char[] cells;
    }

    private final TraceRecorder recorder;
    private final int[] clueCells;
    /** Maps a board's value, and each of its rows and cell objects, to the board. */
    private final Map<Object, Board> owners = new IdentityHashMap<>();
    private int count;
    private long uses;
    private String lastText;

    BoardFinder(TraceRecorder recorder) {
        this.recorder = recorder;
        int[] cells = new int[CELLS];
        int clues = 0;
        for (int cell = 0; cell < PUZZLE.length(); cell++)
            if (PUZZLE.charAt(cell) != '.')
                cells[clues++] = cell;
        clueCells = Arrays.copyOf(cells, clues);
    }

    /** Starts to follow the value if it is a new board. The same is done for a record's fields. */
    void test(Object value) {
        if (value instanceof String text) {
            // A text never changes, so the same text twice in a row counts as one board.
            if (text.length() >= CELLS && !text.equals(lastText) && find(text, INDEXED_LAYOUTS))
                lastText = text;
        } else if (kindOf(value) == Kind.RECORD) {
            for (Field field : TraceValues.fieldsOf(value).values())
                if (!field.getType().isPrimitive())
                    testContainer(TraceValues.read(field, value));
        } else {
            testContainer(value);
        }
    }

    private void testContainer(Object value) {
        Kind kind = kindOf(value);
        boolean canChange = kind == Kind.LIST || kind == Kind.MAP ||
                            TraceValues.isText(value) && !(value instanceof String);
        if (canChange && !(value instanceof boolean[] || value instanceof boolean[][]) &&
            !owners.containsKey(value))
            find(value, kind == Kind.MAP ? ALL_LAYOUTS : INDEXED_LAYOUTS);
    }

    /** Reports what has changed since the program wrote into these objects. */
    void update(List<Object> objects) {
        Board previous = null;
        for (Object object : objects) {
            Board board = owners.get(object);
            if (board == null)
                test(object);
            else if (board != previous)
                report(board);
            previous = board;
        }
    }

    /** Reports an assignment that changed nothing, if it stored a digit in a cell. */
    void reportUnchanged(Object object, Object key) {
        Board board = owners.get(object);
        for (int cell = 0; board != null && cell < CELLS; cell++) {
            Object[] keys = board.layout[cell];
            int steps = board.field == null ? keys.length - 1 : keys.length;
            Object lastKey = board.field == null ? keys[steps] : board.field.getName();
            if (board.cells[cell] != '.' && lastKey.equals(key) &&
                valueAt(board.root, Arrays.copyOf(keys, steps)) == object) {
                recorder.writeBoardEvent('w', board, cell + " " + digitOf(board.cells[cell]));
                return;
            }
        }
    }

    private boolean find(Object root, List<Object[][]> layouts) {
        for (Object[][] layout : layouts) {
            Object sample = valueAt(root, layout[clueCells.length > 0 ? clueCells[0] : CELLS - 1]);
            if (sample == null)
                continue;
            boolean isRecord = kindOf(sample) == Kind.RECORD;
            for (Field field : isRecord ? TraceValues.fieldsOf(sample).values() : NO_FIELD)
                for (int offset = 0; offset <= 1; offset++)
                    if (holdsClues(root, layout, field, offset)) {
                        follow(root, layout, field, offset);
                        return true;
                    }
        }
        return false;
    }

    private static Object valueAt(Object root, Object[] keys) {
        Object value = root;
        for (Object key : keys)
            value = elementOf(value, key);
        return value;
    }

    private boolean holdsClues(Object root, Object[][] layout, Field field, int offset) {
        for (int cell : clueCells)
            if (symbolOf(valueAt(root, layout[cell]), field, offset) != PUZZLE.charAt(cell))
                return false;
        return true;
    }

    /** Returns the digit in a cell as a character, or '.' for a blank. */
    private static char symbolOf(Object cell, Field field, int offset) {
        Object value = field == null || cell == null ? cell : TraceValues.read(field, cell);
        long code = -1;
        if (value instanceof Character character)
            code = character;
        else if (value instanceof Number number && kindOf(value) == Kind.PLAIN)
            code = number.longValue();
        else if (value instanceof String text && text.length() == 1)
            code = text.charAt(0);
        long digit = code >= FIRST_SYMBOL ? code - FIRST_SYMBOL + 1 : code + offset;
        return digit >= 1 && digit <= SIZE ? (char)(FIRST_SYMBOL + digit - 1) : '.';
    }

    private static int digitOf(char symbol) {
        return symbol == '.' ? 0 : symbol - FIRST_SYMBOL + 1;
    }

    private void follow(Object root, Object[][] layout, Field field, int offset) {
        if (owners.size() > MOST_OWNERS)
            owners.values().removeIf(board -> board.lastUse < uses - KEPT_BOARDS);
        Board board = new Board();
        board.root = root;
        board.layout = layout;
        board.field = field;
        board.offset = offset;
        board.number = ++count;
        report(board);
    }

    private void report(Board board) {
        char[] before = board.cells;
        char[] cells = read(board);
        board.cells = cells;
        board.lastUse = ++uses;
        int first = before == null ? 0 : Arrays.mismatch(before, cells);
        if (first < 0)
            return;
        if (before != null && Arrays.equals(before, first + 1, CELLS, cells, first + 1, CELLS))
            recorder.writeBoardEvent('w', board, first + " " + digitOf(cells[first]));
        else
            recorder.writeBoardEvent('g', board, new String(cells));
    }

    /** Returns the cells. A row may have been replaced, so this also notes the owners. */
    private char[] read(Board board) {
        char[] cells = new char[CELLS];
        Object row = own(board.root, board);
        Object rowKey = null;
        for (int cell = 0; cell < CELLS; cell++) {
            Object[] keys = board.layout[cell];
            if (keys.length == 2 && !keys[0].equals(rowKey)) {
                rowKey = keys[0];
                row = own(elementOf(board.root, rowKey), board);
            }
            Object value = elementOf(row, keys[keys.length - 1]);
            cells[cell] = symbolOf(board.field == null ? value : own(value, board), board.field,
                                   board.offset);
        }
        return cells;
    }

    private Object own(Object part, Board board) {
        if (part != null && !(part instanceof String))
            owners.put(part, board);
        return part;
    }
}
