import java.lang.reflect.Array;
import java.lang.reflect.InvocationTargetException;

/** Calls a class on standard input. The arguments are the class, its method, and "numbers" or "rows". */
final class Driver {
    private Driver() {}

    public static void main(String[] arguments) throws Exception {
        String input = new String(System.in.readAllBytes());
        String[] words = input.substring(input.indexOf('\n')).trim().split("\\s+");
        boolean hasNumbers = arguments[2].equals("numbers");
        Object items = hasNumbers ? numbers(words) : words;
        try {
            Class<?> type = Class.forName(arguments[0]);
            Object program = type.getDeclaredConstructor().newInstance();
            Object answer = type.getDeclaredMethod(arguments[1], items.getClass()).invoke(program, items);
            StringBuilder text = new StringBuilder("\n#answer#\n");
            if (answer == null || !answer.getClass().isArray()) {
                text.append(answer);
            } else {
                for (int i = 0; i < Array.getLength(answer); i++) {
                    text.append(Array.get(answer, i)).append(hasNumbers ? ' ' : '\n');
                }
            }
            System.out.println(text);
        } catch (InvocationTargetException crash) {
            fail(crash.getCause(), arguments[0]);
        } catch (ReflectiveOperationException missing) {
            fail(missing, arguments[0]);
        }
    }

    private static int[] numbers(String[] words) {
        int[] numbers = new int[words.length];
        for (int i = 0; i < words.length; i++) {
            numbers[i] = Integer.parseInt(words[i]);
        }
        return numbers;
    }

    /** Shows only the learner's own lines. */
    private static void fail(Throwable cause, String className) {
        System.err.println(cause);
        for (StackTraceElement frame : cause.getStackTrace()) {
            if ((className + ".java").equals(frame.getFileName())) {
                System.err.println("    at " + frame);
            }
        }
        System.exit(1);
    }
}
