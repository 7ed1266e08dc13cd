import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import javax.tools.ToolProvider;

/**
 * Compiles the tracer, and then lets HookCompiler compile the solver. Both steps share one virtual
 * machine, because the compiler takes longer to start than to work.
 *
 * <pre>java BuildWithHooks.java CLASS_FOLDER SOLVER TRACER_FILE...</pre>
 */
public final class BuildWithHooks {
    private BuildWithHooks() {}

    public static void main(String[] arguments) throws Exception {
        Path classes = Path.of(arguments[0]);
        // A plain StringBuilder starts sooner than the default way of joining texts.
        List<String> options =
            List.of("-d", classes.toString(), "-cp", classes.toString(), "-encoding", "UTF-8",
                    "-proc:none", "-XDstringConcat=inline");
        List<String> command = new ArrayList<>(options);
        command.addAll(List.of(arguments).subList(2, arguments.length));
        if (ToolProvider.getSystemJavaCompiler().run(null, null, null,
                                                     command.toArray(new String[0])) != 0)
            System.exit(1);

        try (URLClassLoader loader = new URLClassLoader(new URL[] {classes.toUri().toURL()})) {
            Object compiled = loader.loadClass("lowbit.HookCompiler")
                                  .getMethod("compile", Path.class, List.class)
                                  .invoke(null, Path.of(arguments[1]), options);
            System.exit(compiled.equals(true) ? 0 : 1);
        }
    }
}
