package lowbit;

import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.math.BigInteger;
import java.util.*;

/** Looks into the solver's values without running any of its code, such as toString(). */
final class TraceValues {
    /** How the trace shows an object. It does not look into a PLAIN value. */
    enum Kind { LIST, SET, MAP, RECORD, PLAIN }

    /** A flat board of 16 by 16 must fit, even with a spare row and column. */
    static final int MOST_ELEMENTS = 300;

    private static final Map<Class<?>, Kind> KINDS = new IdentityHashMap<>();
    private static final Map<Class<?>, Map<String, Field>> FIELDS = new IdentityHashMap<>();

    private TraceValues() {}

    private static boolean isOwn(Class<?> type) {
        return type.getClassLoader() == TraceValues.class.getClassLoader();
    }

    static Kind kindOf(Object value) {
        if (value == null)
            return Kind.PLAIN;
        Kind kind = KINDS.get(value.getClass());
        if (kind == null) {
            kind = findKind(value);
            KINDS.put(value.getClass(), kind);
        }
        return kind;
    }

    private static Kind findKind(Object value) {
        Class<?> type = value.getClass();
        if (type.isArray())
            return Kind.LIST;
        if (isOwn(type))
            return value instanceof Enum || type.isSynthetic() ? Kind.PLAIN : Kind.RECORD;
        if (value instanceof Collection)
            return value instanceof Set ? Kind.SET : Kind.LIST;
        return value instanceof Map ? Kind.MAP : Kind.PLAIN;
    }

    /** Returns the static fields, or else the other fields, that the solver has written. */
    static List<Field> declaredFields(Class<?> type, boolean isStatic) {
        List<Field> fields = new ArrayList<>();
        for (Field field : type.getDeclaredFields())
            if (Modifier.isStatic(field.getModifiers()) == isStatic && !field.isSynthetic() &&
                !field.getName().startsWith("$") && field.trySetAccessible())
                fields.add(field);
        return fields;
    }

    static Map<String, Field> fieldsOf(Object record) {
        Map<String, Field> fields = FIELDS.get(record.getClass());
        if (fields == null) {
            fields = new LinkedHashMap<>();
            for (Class<?> type = record.getClass(); isOwn(type); type = type.getSuperclass())
                for (Field field : declaredFields(type, false))
                    fields.putIfAbsent(field.getName(), field);
            FIELDS.put(record.getClass(), fields);
        }
        return fields;
    }

    static Object read(Field field, Object record) {
        try {
            return field.get(record);
        } catch (IllegalAccessException | IllegalArgumentException wrongClass) {
            return null;
        }
    }

    static boolean isText(Object value) {
        return value instanceof String || value instanceof StringBuilder ||
            value instanceof StringBuffer;
    }

    /** Returns an element of an array, a list, a text or a map, or null if there is none. */
    static Object elementOf(Object value, Object key) {
        if (key instanceof Integer index) {
            if (value instanceof Object[] array)
                return index < array.length ? array[index] : null;
            if (value instanceof int[] array)
                return index < array.length ? (Object)array[index] : null;
            if (value instanceof char[] array)
                return index < array.length ? (Object)array[index] : null;
            if (isText(value))
                return index < ((CharSequence)value).length()
                    ? (Object)((CharSequence)value).charAt(index)
                    : null;
            if (kindOf(value) == Kind.LIST)
                return elementOfList(value, index);
        }
        // A sorted map would call the solver's code to compare keys.
        if (kindOf(value) != Kind.MAP ||
            value instanceof SortedMap<?, ?> sorted &&
                (sorted.comparator() != null || sorted.isEmpty() ||
                 sorted.firstKey().getClass() != key.getClass()))
            return null;
        return ((Map<?, ?>)value).get(key);
    }

    private static Object elementOfList(Object value, int index) {
        if (value.getClass().isArray())
            return index < Array.getLength(value) ? Array.get(value, index) : null;
        try {
            return value instanceof List<?> list && index < list.size() ? list.get(index) : null;
        } catch (ConcurrentModificationException outdatedSubList) {
            return null;
        }
    }

    /** Returns the first elements of a list or a set, or the first keys and values of a map. */
    static List<Object> contentsOf(Object value) {
        List<Object> contents = new ArrayList<>();
        try {
            if (value instanceof Map<?, ?> map) {
                for (Map.Entry<?, ?> entry : map.entrySet())
                    if (Collections.addAll(contents, entry.getKey(), entry.getValue()) &&
                        contents.size() == 2 * MOST_ELEMENTS)
                        break;
            } else if (value instanceof Collection<?> collection) {
                for (Object element : collection)
                    if (contents.add(element) && contents.size() == MOST_ELEMENTS)
                        break;
            } else {
                for (int i = 0; i < Math.min(Array.getLength(value), MOST_ELEMENTS); i++)
                    contents.add(elementOf(value, i));
            }
        } catch (ConcurrentModificationException outdatedSubList) {
            contents.clear();
        }
        return contents;
    }

    /** Returns a VALUE of the trace, without looking into an object. */
    static String plainWord(Object value) {
        if (value == null || value instanceof Integer || value instanceof Boolean ||
            value instanceof Long || value instanceof Short || value instanceof Byte)
            return String.valueOf(value);
        if (value instanceof Character || isText(value)) {
            String text = value.toString();
            return "'" +
                TraceFile.encoded(text.substring(0, Math.min(text.length(), MOST_ELEMENTS)));
        }
        if (value instanceof Enum<?> constant)
            return "?" + TraceFile.encoded(constant.name());
        if (kindOf(value) != Kind.PLAIN || isOwn(value.getClass()))
            return "?";
        if (value instanceof BitSet bits)
            return bits.stream()
                .mapToObj(BigInteger.ONE::shiftLeft)
                .reduce(BigInteger.ZERO, BigInteger::or)
                .toString();
        if (value instanceof Number)
            return (value.toString().matches("-?\\d+") ? "" : "?") + value;
        return "?" + TraceFile.encoded(value.getClass().getSimpleName());
    }
}
