package carom;

import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;

/** One run of a program, on a thread of its own. */
public final class Run {
    private static final ThreadGroup THREADS = new ThreadGroup("main");
    private static final ThreadMXBean CLOCK = ManagementFactory.getThreadMXBean();
    private static final int POLL_MILLISECONDS = 4;
    /** How long a thread gets to unwind, once its run is over. */
    private static final int GRACE_MILLISECONDS = 200;
    private static volatile Run current;

    private final FileInputStream input;
    private final FileOutputStream output, errors;
    private final Map<Thread, Long> nanoseconds = new HashMap<>();
    private volatile String ending;
    private volatile boolean hasRead, hasThrown, isSpoilt;

    /** The paths are those of the three streams. */
    Run(String[] paths) throws IOException {
        input = new FileInputStream(paths[0]) {
            @Override
            public int read(byte[] bytes, int offset, int length) throws IOException {
                hasRead = true;
                return super.read(bytes, offset, length);
            }
        };
        output = new FileOutputStream(paths[1], true);
        errors = new FileOutputStream(paths[2], true);
    }

    /** A program calls this in place of `System.exit`. */
    public static void exit(int status) {
        throw stop(String.valueOf(status & 0xff));
    }

    /** Ends the run from within. Whatever it prints while the error unwinds it is lost. */
    static Error stop(String ending) {
        current.end(ending);
        return new Error();
    }

    /** Returns the reply. */
    String perform(Classes classes, String mainClass, Path source, long milliseconds) throws InterruptedException {
        current = this;
        System.setIn(new BufferedInputStream(input));
        System.setOut(new PrintStream(new BufferedOutputStream(output, 128), true, StandardCharsets.UTF_8));
        System.setErr(new PrintStream(new BufferedOutputStream(errors, 128), true, StandardCharsets.UTF_8));
        new Thread(THREADS, () -> callMain(classes.loader(), mainClass), "main").start();
        int line = 0;
        for (Thread awaited; ending == null && (awaited = awaited()) != null; ) {
            awaited.join(POLL_MILLISECONDS);
            Thread[] alive = alive();
            for (Thread thread : alive) timeOf(thread);
            if (alive.length == 0 || total() <= milliseconds * 1_000_000) continue;
            if (milliseconds >= 100) line = Loops.find(Arrays.stream(alive).max(this::byTime).get(), CLOCK, source);
            end("late");
        }
        end(hasThrown ? "1" : "0");
        // Only an edited source asks whether it has been interrupted.
        boolean canStop = classes.isEdited() || !ending.equals("late");
        THREADS.interrupt();
        Thread[] left = alive();
        if (canStop && left.length > 0) left[0].join(GRACE_MILLISECONDS);
        return String.join(" ", ending, Long.toString(total() / 1000), "0", hasRead ? "1" : "0",
                Integer.toString(ending.equals("late") ? line : 0), isSpoilt || alive().length > 0 ? "0\n" : "1\n");
    }

    private void callMain(ClassLoader loader, String mainClass) {
        try {
            Method main = loader.loadClass(mainClass).getMethod("main", String[].class);
            if (!Modifier.isStatic(main.getModifiers()) || main.getReturnType() != void.class) end("declined");
            main.setAccessible(true);
            if (ending == null) main.invoke(null, (Object) new String[0]);
        } catch (InvocationTargetException failure) {
            report(failure.getCause());
        } catch (ReflectiveOperationException lack) {
            end("declined");
        } catch (Error failure) {
            report(failure);
        } finally {
            timeOf(Thread.currentThread());
        }
    }

    private void report(Throwable failure) {
        if (ending != null) return;
        hasThrown = true;
        // It may have struck while a class of the JDK was being initialised.
        isSpoilt = failure instanceof VirtualMachineError;
        Throwable cause = failure;
        for (int depth = 0; cause != null && depth < 8; depth++, cause = cause.getCause()) {
            StackTraceElement[] frames = cause.getStackTrace();
            int kept = frames.length;
            while (kept > 0 && !Loops.isProgram(frames[kept - 1])) kept--;
            cause.setStackTrace(Arrays.copyOf(frames, kept));
        }
        System.err.print("Exception in thread \"main\" ");
        failure.printStackTrace();
    }

    private synchronized void end(String how) {
        if (ending != null) return;
        // Nothing is flushed, as when a process ends.
        try (input; output; errors) {
            ending = how;
        } catch (IOException failure) {
            isSpoilt = true;
        }
    }

    private static Thread[] alive() {
        Thread[] threads = new Thread[THREADS.activeCount() + 8];
        return Arrays.copyOf(threads, THREADS.enumerate(threads));
    }

    /** A thread that would keep a JVM from ending. */
    private static Thread awaited() {
        for (Thread thread : alive()) if (!thread.isDaemon()) return thread;
        return null;
    }

    @SuppressWarnings("deprecation") // `threadId` came with Java 19.
    private synchronized void timeOf(Thread thread) {
        nanoseconds.put(thread, Math.max(nanoseconds.getOrDefault(thread, 0L), CLOCK.getThreadCpuTime(thread.getId())));
    }

    private synchronized int byTime(Thread one, Thread other) {
        return nanoseconds.get(one).compareTo(nanoseconds.get(other));
    }

    private synchronized long total() {
        long sum = 0;
        for (long each : nanoseconds.values()) sum += each;
        return sum;
    }
}
