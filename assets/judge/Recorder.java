package gridfall;

import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.FileOutputStream;
import java.io.FilterOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.io.UncheckedIOException;
import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Deque;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.StringJoiner;

/** Writes an event at each probe of program.java. `src/code/events.rs` describes the limits file and the events. */
public final class Recorder {
    private static final int LONGEST_TEXT = 60;
    private static final int DEEPEST_LIST = 3;
    private static Recorder current = new File("limits.txt").exists() ? new Recorder() : null;

    private final Thread thread = Thread.currentThread();
    private final List<Call> calls = new ArrayList<>();
    private final ByteArrayOutputStream printed = new ByteArrayOutputStream();
    /** The probes that the current line has passed. One that comes again begins a new step. */
    private final Set<Integer> passed = new HashSet<>();
    private final FileOutputStream record;
    private final String source;
    private final long deadline;
    private final int items;
    private Map<String, String> known = Map.of();
    private int events;
    private int room;
    private int line;
    /** Whether an event is being written. A value's own methods, which that may call, are no steps. */
    private boolean isBusy;

    /** A running method, with its variables as its latest probe saw them. */
    private static final class Call {
        private Object self;
        private Class<?> type;
        private String names = "";
        private Object[] values = {};
    }

    private Recorder() {
        try {
            String[] limits = Files.readString(Path.of("limits.txt")).trim().split(" ");
            events = Integer.parseInt(limits[0]);
            room = Integer.parseInt(limits[1]);
            deadline = System.currentTimeMillis() + 1000 * Long.parseLong(limits[2]);
            items = Integer.parseInt(limits[3]);
            record = new FileOutputStream("record.jsonl");
            source = Files.readString(Path.of(URI.create(Recorder.class.getResource("/program.java").toString())));
        } catch (IOException error) {
            throw new UncheckedIOException(error);
        }
        System.setOut(new PrintStream(new FilterOutputStream(System.out) {
            @Override
            public void write(int symbol) throws IOException {
                out.write(symbol);
                if (current != null) {
                    printed.write(symbol);
                }
            }
        }, false, StandardCharsets.UTF_8));
    }

    private static boolean isOn() {
        return current != null && current.thread == Thread.currentThread() && !current.isBusy;
    }

    public static void enter(Object self, Class<?> type) {
        if (isOn()) {
            Call call = new Call();
            call.self = self;
            call.type = type;
            current.calls.add(call);
            current.line = 0;
        }
    }

    public static void leave() {
        if (isOn()) {
            List<Call> calls = current.calls;
            current.note(0);
            calls.remove(calls.size() - 1);
        }
    }

    public static boolean at(int probe, int line, String names, Object[] values) {
        if (isOn()) {
            Recorder recorder = current;
            Call call = recorder.calls.get(recorder.calls.size() - 1);
            call.names = names;
            call.values = values;
            if (line != recorder.line || recorder.passed.contains(probe)) {
                recorder.note(line);
            }
            recorder.passed.add(probe);
        }
        return true;
    }

    private void note(int next) {
        isBusy = true;
        Map<String, String> now = new LinkedHashMap<>();
        if (items > 0) {
            addVariables(calls.get(0), now);
            addVariables(calls.get(calls.size() - 1), now);
        }
        StringJoiner pairs = new StringJoiner(",", "{", "}");
        for (Map.Entry<String, String> it : now.entrySet()) {
            pairs.add(quoted(it.getKey()) + ":" + (it.getValue().equals(known.get(it.getKey())) ? "null" : it.getValue()));
        }
        String event = "{\"line\":" + next + ",\"depth\":" + calls.size() + ",\"variables\":" + pairs
            + ",\"printed\":" + quoted(printed.toString(StandardCharsets.UTF_8)) + "}\n";
        known = now;
        line = next;
        room -= event.length();
        printed.reset();
        passed.clear();
        if (--events < 0 || room < 0 || System.currentTimeMillis() > deadline) {
            event = "{\"is_cut\":true}\n";
            current = null;
        }
        try {
            record.write(event.getBytes(StandardCharsets.UTF_8));
        } catch (IOException error) {
            current = null;
        }
        isBusy = false;
    }

    private void addVariables(Call call, Map<String, String> found) {
        addFields("", call.self, call.type, found);
        String[] names = call.names.split(",");
        for (int i = 0; i < call.values.length; i++) {
            Object value = call.values[i];
            if (isOwn(value)) {
                addFields(names[i] + ".", value, value.getClass(), found);
            } else {
                add(names[i], value, found);
            }
        }
    }

    private static boolean isOwn(Object value) {
        return value != null && !value.getClass().isArray() && !(value instanceof Collection)
            && value.getClass().getClassLoader() == Recorder.class.getClassLoader();
    }

    private void addFields(String prefix, Object self, Class<?> type, Map<String, String> found) {
        for (Field field : type.getDeclaredFields()) {
            boolean isWanted = Modifier.isStatic(field.getModifiers()) ? prefix.isEmpty() : self != null;
            try {
                if (isWanted && !field.isSynthetic() && field.trySetAccessible()) {
                    add(prefix + field.getName(), field.get(self), found);
                }
            } catch (IllegalAccessException error) {
                found.remove(prefix + field.getName());
            }
        }
    }

    private void add(String name, Object value, Map<String, String> found) {
        // A deque's `push` adds at the front, and a stack is listed from its bottom.
        if (value instanceof Deque && source.contains(name.substring(name.indexOf('.') + 1) + ".push(")) {
            List<Object> fromBottom = new ArrayList<>((Deque<?>) value);
            Collections.reverse(fromBottom);
            found.put(name, encoded(fromBottom, 0));
        } else if (!(value instanceof AutoCloseable) && !(name.equals("args") && value instanceof String[])) {
            found.put(name, encoded(value, 0));
        }
    }

    private String encoded(Object value, int depth) {
        if (value instanceof Boolean || value instanceof Integer || value instanceof Long || value instanceof Short) {
            return value.toString();
        } else if (value instanceof CharSequence || value instanceof Character) {
            String text = value.toString();
            return quoted(text.substring(0, Math.min(text.length(), Math.max(items, LONGEST_TEXT))));
        } else if (value != null && depth < DEEPEST_LIST && (value instanceof Collection || value.getClass().isArray())) {
            return listed(value instanceof Collection ? ((Collection<?>) value).toArray() : value, depth);
        }
        String text = isOwn(value) ? value.getClass().getSimpleName() : String.valueOf(value);
        return "{\"text\":" + quoted(text.length() > LONGEST_TEXT ? text.substring(0, LONGEST_TEXT) + "…" : text) + "}";
    }

    private String listed(Object array, int depth) {
        Map<Object, Integer> places = new IdentityHashMap<>();
        StringJoiner list = new StringJoiner(",", "[", "]");
        for (int i = 0; i < Math.min(Array.getLength(array), items); i++) {
            Object item = Array.get(array, i);
            boolean canChange = item instanceof Collection || item instanceof StringBuilder || item != null && item.getClass().isArray();
            Integer first = canChange ? places.putIfAbsent(item, i) : null;
            list.add(first == null ? encoded(item, depth + 1) : "{\"same\":" + first + "}");
        }
        return Array.getLength(array) > items ? "{\"cut\":" + list + "}" : list.toString();
    }

    private static String quoted(String text) {
        StringBuilder json = new StringBuilder("\"");
        for (char symbol : text.toCharArray()) {
            json.append(symbol < ' ' || symbol == '"' || symbol == '\\' ? String.format("\\u%04x", (int) symbol) : String.valueOf(symbol));
        }
        return json.append('"').toString();
    }
}
