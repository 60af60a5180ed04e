package carom;

import java.io.IOException;
import java.lang.management.ThreadMXBean;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.locks.LockSupport;
import java.util.regex.Pattern;

/** Finds the loop that does not end: the innermost one that holds every sample of a thread's stack. */
final class Loops {
    private static final long SAMPLED_NANOSECONDS = 50_000_000, MOST_NANOSECONDS = 1_000_000_000;

    private Loops() {}

    static boolean isProgram(StackTraceElement frame) {
        String name = frame.getClassName();
        return frame.getModuleName() == null && !name.startsWith("carom.") && !name.startsWith("kotlin.");
    }

    /** Its line, or 0. */
    @SuppressWarnings("deprecation") // `threadId` came with Java 19.
    static int find(Thread thread, ThreadMXBean clock, Path source) {
        List<List<StackTraceElement>> samples = new ArrayList<>();
        long enough = clock.getThreadCpuTime(thread.getId()) + SAMPLED_NANOSECONDS, began = System.nanoTime();
        while (clock.getThreadCpuTime(thread.getId()) < enough && System.nanoTime() - began < MOST_NANOSECONDS) {
            List<StackTraceElement> sample = new ArrayList<>();
            StackTraceElement[] frames = thread.getStackTrace();
            for (int index = frames.length - 1; index >= 0 && sample.size() < 64; index--) {
                if (isProgram(frames[index]) && frames[index].getLineNumber() > 0) sample.add(frames[index]);
            }
            if (!thread.isAlive()) return 0;
            if (!sample.isEmpty()) samples.add(sample);
            LockSupport.parkNanos(20_000);
        }
        try {
            return samples.isEmpty() ? 0 : find(samples, Files.readAllLines(source, StandardCharsets.ISO_8859_1));
        } catch (IOException failure) {
            return 0;
        }
    }

    /** Goes inwards from `main` for as long as all samples are at the same call. */
    private static int find(List<List<StackTraceElement>> samples, List<String> lines) {
        for (int depth = 0, loop = 0; ; depth++) {
            int lowest = Integer.MAX_VALUE, highest = 0;
            for (List<StackTraceElement> sample : samples) {
                if (depth >= sample.size()) return loop;
                if (!sample.get(depth).getMethodName().equals(samples.get(0).get(depth).getMethodName())) return loop;
                lowest = Math.min(lowest, sample.get(depth).getLineNumber());
                highest = Math.max(highest, sample.get(depth).getLineNumber());
            }
            int around = loopAround(lines, lowest, highest);
            if (around > 0) loop = around;
            if (lowest < highest) return loop > 0 ? loop : lowest;
        }
    }

    /** A thread is seldom sampled at the head of its loop, so the indentation has to show where that is. */
    private static int loopAround(List<String> lines, int lowest, int highest) {
        Pattern head = Pattern.compile("^(?!\\s*}\\s*while).*\\b(?:(?:while|for)\\s*\\(|do\\b)");
        int least = Integer.MAX_VALUE;
        for (int number = Math.min(highest, lines.size()); number > 0; number--) {
            String line = lines.get(number - 1).replace("\t", "    "), code = line.replaceAll("//.*", "").strip();
            int indent = line.length() - line.stripLeading().length();
            if (code.isEmpty() || code.equals("{")) continue;
            if (number <= lowest && indent < least && head.matcher(code).find()) return number;
            // The jump back to the head can have the line of the closing brace.
            least = Math.min(least, code.startsWith("}") ? indent + 1 : indent);
        }
        return 0;
    }
}
