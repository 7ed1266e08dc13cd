package lowbit;

import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.util.JavacTask;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.ToolProvider;

/**
 * Inserts the hooks into Lowbit's copy of a solver, and compiles it. Each line keeps its number.
 */
public final class HookCompiler {
    private HookCompiler() {}

    /** Returns whether the solver compiles. Errors are printed to the standard error. */
    public static boolean compile(Path solver, List<String> options) throws IOException {
        JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
        try (StandardJavaFileManager files = compiler.getStandardFileManager(null, null, null)) {
            DiagnosticCollector<JavaFileObject> messages = new DiagnosticCollector<>();
            JavacTask task = (JavacTask)compiler.getTask(null, files, messages, options, null,
                                                         files.getJavaFileObjects(solver));
            CompilationUnitTree unit = task.parse().iterator().next();
            task.analyze();
            // A solver with errors stays as it is, so that the compiler quotes its own lines.
            if (messages.getDiagnostics().stream().noneMatch(
                    message -> message.getKind() == Diagnostic.Kind.ERROR)) {
                TextInsertions insertions = new TextInsertions(Files.readString(solver));
                new MethodHooks(task, unit, insertions).scan(unit, null);
                Files.writeString(solver, insertions.result());
            }
            return compiler
                .getTask(null, files, null, options, null, files.getJavaFileObjects(solver))
                .call();
        }
    }
}
