package lowbit;

import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.ParenthesizedTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.TreePath;
import com.sun.source.util.TreePathScanner;
import com.sun.source.util.Trees;
import java.util.Locale;
import javax.lang.model.element.Element;
import javax.lang.model.element.ModuleElement;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.Elements;
import javax.lang.model.util.Types;

/** Visits a solver's syntax tree, and answers questions about the positions and types in it. */
abstract class HookScanner extends TreePathScanner<Void, Void> {
    final Elements elements;
    final Types types;
    final TextInsertions insertions;
    private final Trees trees;
    private final CompilationUnitTree unit;
    /** The name of the variable that holds the running TracedCall, or null outside any method. */
    String call;

    HookScanner(JavacTask task, CompilationUnitTree unit, TextInsertions insertions) {
        this.elements = task.getElements();
        this.types = task.getTypes();
        this.trees = Trees.instance(task);
        this.unit = unit;
        this.insertions = insertions;
    }

    int startOf(Tree node) { return (int)trees.getSourcePositions().getStartPosition(unit, node); }

    int endOf(Tree node) { return (int)trees.getSourcePositions().getEndPosition(unit, node); }

    /** Returns the position of a block's opening brace. A static block starts before its brace. */
    int braceOf(Tree block) { return insertions.source.indexOf('{', startOf(block)); }

    long lineAt(int position) { return unit.getLineMap().getLineNumber(position); }

    /** Returns false for code that the compiler has added, such as a default constructor. */
    boolean isInSource(Tree node) { return endOf(node) > startOf(node); }

    Element elementOf(Tree node) { return trees.getElement(new TreePath(getCurrentPath(), node)); }

    TypeMirror typeOf(Tree node) {
        return trees.getTypeMirror(new TreePath(getCurrentPath(), node));
    }

    /** Returns whether the solver declares the element, rather than a library. */
    boolean isOwn(Element element) {
        ModuleElement module = elements.getModuleOf(element);
        return module != null && module.isUnnamed();
    }

    static Tree withoutParentheses(Tree node) {
        return node instanceof ParenthesizedTree inner ? withoutParentheses(inner.getExpression())
                                                       : node;
    }

    void wrap(Tree node, String before, String after) {
        insertions.wrap(startOf(node), endOf(node), " " + before, after);
    }

    /** Makes the node the first argument of a method of TracedCall, which returns that argument. */
    void hook(Tree node, String method, String... otherArguments) {
        String rest = otherArguments.length == 0 ? "" : ", " + String.join(", ", otherArguments);
        wrap(node, call + "." + method + "(", rest + ")");
    }

    /** Returns a cast to the type if the type is primitive, because a hook returns it in a box. */
    static String castTo(TypeMirror type) {
        return type.getKind().isPrimitive()
            ? "(" + type.getKind().name().toLowerCase(Locale.ROOT) + ")"
            : "";
    }

    static String quoted(CharSequence name) { return "\"" + name + "\""; }
}
