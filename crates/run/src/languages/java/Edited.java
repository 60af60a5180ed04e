package carom;

import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.DoWhileLoopTree;
import com.sun.source.tree.EnhancedForLoopTree;
import com.sun.source.tree.ForLoopTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.WhileLoopTree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.SourcePositions;
import com.sun.source.util.TreeScanner;
import com.sun.source.util.Trees;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import javax.tools.Diagnostic;
import javax.tools.FileObject;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.ToolProvider;

/** Compiles an edited source in memory. Only this class loads javac. */
final class Edited extends ForwardingJavaFileManager<JavaFileManager> {
    private static final JavaCompiler COMPILER = ToolProvider.getSystemJavaCompiler();
    private static final JavaFileManager FILES = COMPILER.getStandardFileManager(null, null, null);
    private static final List<String> OPTIONS =
            List.of("-proc:none", "-nowarn", "-XDstringConcat=inline", "-cp", "none");
    /** A thread cannot be ended from outside, so each loop and method asks whether it should end itself. */
    private static final String GUARD =
            "{ if (java.lang.Thread.currentThread().isInterrupted()) throw new java.lang.Error(); ";

    private final Map<String, ByteArrayOutputStream> classes = new HashMap<>();
    private boolean isValid = true;

    private Edited() {
        super(FILES);
    }

    /** No classes, if the source does not compile. */
    static Map<String, ByteArrayOutputStream> compile(Path path) throws IOException {
        Edited edited = new Edited();
        String guarded = edited.guarded(path, new String(Files.readAllBytes(path), StandardCharsets.UTF_8));
        return edited.isValid && edited.task(path, guarded).call() ? edited.classes : Map.of();
    }

    @Override
    public JavaFileObject getJavaFileForOutput(Location at, String name, JavaFileObject.Kind kind, FileObject by) {
        return new SimpleJavaFileObject(URI.create("bytes:///class"), kind) {
            @Override
            public OutputStream openOutputStream() {
                classes.put(name, new ByteArrayOutputStream());
                return classes.get(name);
            }
        };
    }

    private JavacTask task(Path path, String source) {
        JavaFileObject file = new SimpleJavaFileObject(path.toUri(), JavaFileObject.Kind.SOURCE) {
            @Override
            public CharSequence getCharContent(boolean ignoresErrors) {
                return source;
            }

            @Override
            public boolean isNameCompatible(String name, Kind kind) {
                return !name.endsWith("-info");
            }
        };
        return (JavacTask) COMPILER.getTask(
                null, this, note -> isValid &= note.getKind() != Diagnostic.Kind.ERROR, OPTIONS, null, List.of(file));
    }

    private String guarded(Path path, String source) throws IOException {
        JavacTask task = task(path, source);
        CompilationUnitTree unit = task.parse().iterator().next();
        SourcePositions positions = Trees.instance(task).getSourcePositions();
        TreeMap<Long, String> insertions = new TreeMap<>();
        new TreeScanner<Void, Void>() {
            @Override
            public Void scan(Tree tree, Void nothing) {
                Tree body = body(tree);
                if (body != null && isValid && positions.getEndPosition(unit, body) >= 0) {
                    insertions.merge(positions.getStartPosition(unit, body), GUARD, String::concat);
                    insertions.merge(positions.getEndPosition(unit, body), "}", String::concat);
                }
                return super.scan(tree, nothing);
            }
        }.scan(unit, null);
        StringBuilder guarded = new StringBuilder(source);
        insertions.descendingMap().forEach((at, text) -> guarded.insert(at.intValue(), text));
        return guarded.toString();
    }

    private static Tree body(Tree tree) {
        if (tree instanceof WhileLoopTree) return ((WhileLoopTree) tree).getStatement();
        if (tree instanceof DoWhileLoopTree) return ((DoWhileLoopTree) tree).getStatement();
        if (tree instanceof ForLoopTree) return ((ForLoopTree) tree).getStatement();
        if (tree instanceof EnhancedForLoopTree) return ((EnhancedForLoopTree) tree).getStatement();
        boolean isMethod = tree instanceof MethodTree && ((MethodTree) tree).getReturnType() != null;
        return isMethod ? ((MethodTree) tree).getBody() : null;
    }
}
