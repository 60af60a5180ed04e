package carom;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.regex.Pattern;

/** A program's classes. Each run loads them anew, so the only state that could outlast it is the JDK's. */
final class Classes {
    private static final Pattern OF_PLATFORM = Pattern.compile("(java|javax|jdk|sun|com/sun|org/(w3c|xml|ietf))/.*");
    /** The members of the JDK, as `class.name`, that leave nothing behind. */
    private static final Pattern HARMLESS = Pattern.compile("java/(?:"
            + "lang/System\\.(?:in|out|err|set(?:In|Out|Err)|exit|arraycopy|currentTimeMillis|nanoTime|lineSeparator"
            + "|getProperty|getenv|identityHashCode|gc)"
            + "|lang/Class\\.(?:get(?:Simple)?Name|desiredAssertionStatus)"
            + "|lang/(?!System|Class(?:Loader)?\\.|Runtime\\.|Process|Module|Security|StackWalker|ThreadGroup)[^/]*"
            + "|lang/(?:invoke/(?:LambdaMetafactory|StringConcatFactory)\\.|runtime/).*"
            + "|util/(?!Timer|ServiceLoader|ResourceBundle)[^/]*"
            + "|util/(?:function|regex|stream|concurrent/(?:atomic/|Concurrent|\\w*Blocking)).*"
            + "|io/(?!FileDescriptor|Console|Object)[^/]*|nio/(?:charset/|file/(?:Files|Paths?)\\.)?[^/]*"
            + "|(?:math/|text/|awt/Point\\.).*)");
    /** The exceptions to those, by name alone, since a class of the program can inherit them. */
    private static final Pattern HARMFUL = Pattern.compile(
            "setDefault(?:UncaughtExceptionHandler)?|parallel(?:Stream|Sort|Prefix|SetAll)?|deleteOnExit|finalize"
            + "|ofVirtual|startVirtualThread|getAllStackTraces|getThreadGroup|getContextClassLoader");
    /** These paths lead to the server's own streams. */
    private static final Pattern SPECIAL_PATH = Pattern.compile("\\b(?:dev|proc)/|/dev$|^std(?:in|out|err)$");
    /** The size of a constant after its tag, by tag. That of a text varies. */
    private static final int[] SIZES = {0, 2, 0, 4, 4, 8, 8, 2, 2, 4, 4, 4, 4, 0, 0, 3, 2, 4, 4, 2, 2};
    private static final int TEXT = 1, LONG = 5, DOUBLE = 6, STRING = 8, FIELD = 9, INTERFACE_METHOD = 11;

    private final URLClassLoader classPath;
    private final Map<String, byte[]> prepared = new HashMap<>();
    private Map<String, ByteArrayOutputStream> edited;

    Classes(Path path) throws IOException {
        classPath = new URLClassLoader(new URL[] {path.toUri().toURL()}, ClassLoader.getPlatformClassLoader());
    }

    /** Returns whether there are any. */
    boolean replace(Map<String, ByteArrayOutputStream> classes) {
        prepared.clear();
        edited = classes;
        return !classes.isEmpty();
    }

    boolean isEdited() {
        return edited != null;
    }

    ClassLoader loader() {
        return new ClassLoader(ClassLoader.getPlatformClassLoader()) {
            @Override
            protected synchronized Class<?> loadClass(String name, boolean resolves) throws ClassNotFoundException {
                if (name.equals("carom.Run")) return Run.class;
                // Kotlin's library is large, and keeps state only for reading lines.
                if (name.startsWith("kotlin.") && !name.startsWith("kotlin.io.")) return classPath.loadClass(name);
                Class<?> loaded = findLoadedClass(name);
                if (loaded != null) return loaded;
                byte[] bytes = name.startsWith("java.") ? null : bytesOf(name);
                return bytes == null ? getParent().loadClass(name) : defineClass(name, bytes, 0, bytes.length);
            }
        };
    }

    private byte[] bytesOf(String name) {
        if (prepared.containsKey(name)) return prepared.get(name);
        byte[] bytes = null;
        if (edited != null) {
            if (edited.containsKey(name)) bytes = edited.get(name).toByteArray();
        } else if (!OF_PLATFORM.matcher(name.replace('.', '/')).matches()) {
            try (InputStream file = classPath.getResourceAsStream(name.replace('.', '/').concat(".class"))) {
                if (file != null) bytes = file.readAllBytes();
            } catch (IOException failure) {
                throw Run.stop("declined");
            }
        }
        if (bytes != null && !name.startsWith("kotlin.")) bytes = prepare(bytes);
        prepared.put(name, bytes);
        return bytes;
    }

    /** Checks all that a class refers to, which its constant pool lists, and points `System.exit` at `Run.exit`. */
    private static byte[] prepare(byte[] bytes) {
        ByteBuffer file = ByteBuffer.wrap(bytes);
        int count = file.getChar(8), end = 10;
        int[] starts = new int[count];
        String[] texts = new String[count];
        for (int index = 1; index < count; index++) {
            int tag = bytes[end], length = tag == TEXT ? file.getChar(end + 1) : 0;
            starts[index] = end + 1;
            if (tag == TEXT) texts[index] = new String(bytes, end + 3, length, StandardCharsets.ISO_8859_1);
            if (tag == TEXT && HARMFUL.matcher(texts[index]).matches()) throw Run.stop("declined");
            if (tag == LONG || tag == DOUBLE) index++;
            end += 1 + SIZES[tag] + length;
        }
        for (int start : starts) {
            int tag = start == 0 ? 0 : bytes[start - 1];
            if (tag == STRING && SPECIAL_PATH.matcher(texts[file.getChar(start)]).find()) throw Run.stop("declined");
            if (tag < FIELD || tag > INTERFACE_METHOD) continue;
            String owner = texts[file.getChar(starts[file.getChar(start)])];
            String member = String.join(".", owner, texts[file.getChar(starts[file.getChar(start + 2)])]);
            boolean isHarmless = !OF_PLATFORM.matcher(member).matches() || HARMLESS.matcher(member).matches();
            if (!isHarmless) throw Run.stop("declined");
            if (member.equals("java/lang/System.exit")) file.putChar(start, (char) (count + 1));
        }
        // Two constants join the pool: the text `carom/Run`, and the class of that name.
        byte[] added = "\1\0\11carom/Run\7".getBytes(StandardCharsets.ISO_8859_1);
        file.putChar(8, (char) (count + 2));
        return ByteBuffer.allocate(bytes.length + added.length + 2)
                .put(bytes, 0, end).put(added).putChar((char) count).put(bytes, end, bytes.length - end).array();
    }
}
