package gridfall;

import java.io.BufferedOutputStream;
import java.io.ByteArrayInputStream;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintStream;
import java.lang.reflect.Array;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Paths;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;

/**
 * Runs a learner's classes on the input. The arguments are "numbers" or "rows", the method's path,
 * its arguments' roles, and perhaps "serve". For a whole program the roles are "-".
 * It has no lambdas and no patterns, which are slow to compile and to start.
 */
final class Driver implements Runnable, Thread.UncaughtExceptionHandler {
    private static final long STACK_BYTES = 64 << 20;
    /** On a longer row, printing a list at each step would take longer than all the rest. */
    private static final int LONGEST_PRINTED = 500;

    private final boolean hasNumbers;
    private final String path;
    private final String roles;
    private final String[] words;
    private String ending = "";

    private Driver(String[] arguments, String input) {
        hasNumbers = arguments[0].equals("numbers");
        path = arguments[1];
        roles = arguments[2];
        words = input.substring(input.indexOf('\n')).trim().replace('\n', ' ').split(" ");
    }

    public static void main(String[] arguments) throws IOException, InterruptedException {
        boolean serves = arguments.length > 3;
        InputStream requests = System.in;
        while (!serves || requests.read() >= 0) {
            byte[] input = Files.readAllBytes(Paths.get("input.txt"));
            Driver driver = new Driver(arguments, new String(input, "UTF-8"));
            Thread.setDefaultUncaughtExceptionHandler(driver);
            Output out = new Output(!driver.roles.equals("-") && driver.words.length > LONGEST_PRINTED);
            System.setIn(new ByteArrayInputStream(input));
            System.setOut(out);
            Thread flusher = new Thread(out);
            Runtime.getRuntime().addShutdownHook(flusher);
            ThreadGroup threads = new ThreadGroup("program");
            new Thread(threads, driver, "main", STACK_BYTES).start();
            Thread[] running = new Thread[1];
            while (threads.enumerate(running) > 0 && !running[0].isDaemon()) {
                running[0].join();
            }
            Runtime.getRuntime().removeShutdownHook(flusher);
            out.print(driver.ending + (serves ? "\n#done#\n" : ""));
            out.flush();
            if (!serves) {
                return;
            }
        }
    }

    /** Loads the classes anew, so that their static fields are as in a fresh process. */
    @Override
    public void run() {
        int last = path.lastIndexOf('$');
        URL[] classes = {Driver.class.getProtectionDomain().getCodeSource().getLocation()};
        try {
            ClassLoader loader = new URLClassLoader(classes, Driver.class.getClassLoader().getParent());
            Class<?> type = Class.forName(path.substring(0, Math.max(last, 0)), true, loader);
            Method method = method(type, path.substring(last + 1));
            method.setAccessible(true);
            Object[] arguments = new Object[method.getParameterCount()];
            for (int i = 0; i < arguments.length; i++) {
                arguments[i] = argument(roles.charAt(i), method.getGenericParameterTypes()[i]);
            }
            Object answer = method.invoke(Modifier.isStatic(method.getModifiers()) ? null : made(type), arguments);
            if (!roles.equals("-")) {
                ending = answer == null ? "\n#nothing#\n" : "\n#answer#\n" + written(answer, 0) + "\n#end#\n";
            }
        } catch (InvocationTargetException | ExceptionInInitializerError crash) {
            fail(crash.getCause());
        } catch (ReflectiveOperationException | IllegalArgumentException mismatch) {
            ending = "\n#uncallable#\n";
        }
    }

    /** Of overloads, one that takes an array, as the original problems do. */
    private Method method(Class<?> type, String name) throws NoSuchMethodException {
        Method found = null;
        for (Method method : type.getDeclaredMethods()) {
            Class<?>[] types = method.getParameterTypes();
            boolean fits = types.length == roles.length() || roles.equals("-") && types.length == 0;
            boolean takesArray = fits && types.length > 0 && types[Math.max(roles.indexOf('i'), 0)].isArray();
            if (fits && method.getName().equals(name) && (found == null || takesArray)) {
                found = method;
            }
        }
        if (found == null) {
            throw new NoSuchMethodException(name);
        }
        return found;
    }

    private static Object made(Class<?> type) throws ReflectiveOperationException {
        boolean isInner = type.isMemberClass() && !Modifier.isStatic(type.getModifiers());
        Constructor<?> constructor = isInner ? type.getDeclaredConstructor(type.getEnclosingClass()) : type.getDeclaredConstructor();
        constructor.setAccessible(true);
        return isInner ? constructor.newInstance(made(type.getEnclosingClass())) : constructor.newInstance();
    }

    private Object argument(char role, Type type) throws ReflectiveOperationException {
        if (role == '-') {
            return new String[0];
        }
        return role == 'i' ? list(words, type) : item(String.valueOf(role == 'n' ? words.length : words[0].length()), type);
    }

    @SuppressWarnings("unchecked")
    private Object list(String[] items, Type type) throws ReflectiveOperationException {
        Class<?> raw = (Class<?>) (type instanceof ParameterizedType ? ((ParameterizedType) type).getRawType() : type);
        if (raw.isArray()) {
            Object array = Array.newInstance(raw.getComponentType(), items.length);
            for (int i = 0; i < items.length; i++) {
                Array.set(array, i, item(items[i], raw.getComponentType()));
            }
            return array;
        }
        if (!(type instanceof ParameterizedType) || !Collection.class.isAssignableFrom(raw)) {
            throw new IllegalArgumentException();
        }
        Collection<Object> list = raw.isInterface() ? new ArrayList<>() : (Collection<Object>) made(raw);
        for (String item : items) {
            list.add(item(item, ((ParameterizedType) type).getActualTypeArguments()[0]));
        }
        return list;
    }

    private Object item(String word, Type type) throws ReflectiveOperationException {
        if (type == int.class || type == Integer.class) {
            return Integer.valueOf(word);
        } else if (type == long.class || type == Long.class) {
            return Long.valueOf(word);
        } else if (type == char.class || type == Character.class) {
            return word.charAt(0);
        }
        return type == String.class && !hasNumbers ? word : list(word.split(""), type);
    }

    private String written(Object answer, int depth) {
        List<String> items = new ArrayList<>();
        if (answer instanceof Iterable) {
            for (Object item : (Iterable<?>) answer) {
                items.add(written(item, depth + 1));
            }
        } else if (answer != null && answer.getClass().isArray()) {
            for (int i = 0; i < Array.getLength(answer); i++) {
                items.add(written(Array.get(answer, i), depth + 1));
            }
        } else {
            return String.valueOf(answer);
        }
        return String.join(hasNumbers || depth > 0 ? " " : "\n", items);
    }

    @Override
    public void uncaughtException(Thread thread, Throwable crash) {
        fail(crash);
    }

    private static void fail(Throwable crash) {
        int line = 0;
        String where = "";
        for (StackTraceElement frame : crash.getStackTrace()) {
            if (line == 0 && "program.java".equals(frame.getFileName())) {
                line = frame.getLineNumber();
            } else if (frame.getClassName().equals("java.util.Scanner")) {
                // An empty list throws the same as a scanner at the end of its input.
                where = " (Scanner)";
            }
        }
        new PrintStream(new FileOutputStream(FileDescriptor.err), true).print("\n#crash#" + line + " " + crash + where);
        Runtime.getRuntime().halt(1);
    }

    /** Standard output, which stays open for the next input. It runs, to flush itself, if the program exits. */
    private static final class Output extends PrintStream implements Runnable {
        private final boolean printsOnlyText;

        Output(boolean printsOnlyText) throws IOException {
            super(new BufferedOutputStream(new FileOutputStream(FileDescriptor.out), 1 << 16), false, "UTF-8");
            this.printsOnlyText = printsOnlyText;
        }

        @Override
        public void println(Object value) {
            super.println(printsOnlyText ? "" : value);
        }

        @Override
        public void run() {
            flush();
        }

        @Override
        public void close() {
            flush();
        }
    }
}
