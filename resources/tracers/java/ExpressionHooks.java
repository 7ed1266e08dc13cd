package lowbit;

import com.sun.source.tree.*;
import com.sun.source.util.JavacTask;
import java.util.HashSet;
import java.util.Set;
import javax.lang.model.element.*;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;

/**
 * Inserts the hooks that report what an expression reads and writes. For example,
 * {@code board[r][c] = n} becomes the following, in which each hook returns its argument:
 *
 * <pre>$call1.target($call1.of($call1.target(board))[$call1.at(r)])[c] = n</pre>
 */
abstract class ExpressionHooks extends HookScanner {
    /** The program is about to change the values of these expressions, or a part of them. */
    final Set<Tree> targets = new HashSet<>();
    /** These expressions are the left side of an `=`, so the program does not read them. */
    private final Set<Tree> unread = new HashSet<>();
    /** These expressions are whole statements, so the program does not use their values. */
    final Set<Tree> unused = new HashSet<>();

    ExpressionHooks(JavacTask task, CompilationUnitTree unit, TextInsertions insertions) {
        super(task, unit, insertions);
    }

    void markTarget(Tree node) {
        targets.add(withoutParentheses(node));
        hook(node, "target");
    }

    /** Returns whether the node gives an array or an object whose contents can change. */
    boolean isContainer(Tree node) {
        Element element = elementOf(node);
        TypeMirror type = typeOf(node);
        if (element instanceof TypeElement || type == null ||
            node.toString().matches("(.*\\.)?super"))
            return false;
        boolean isBasic = type.toString().matches("java\\.lang\\.(?!StringBu)\\w+");
        return type.getKind() == TypeKind.ARRAY || type.getKind() == TypeKind.DECLARED && !isBasic;
    }

    /** Returns whether the element is a field that each object of a solver's class has. */
    private boolean isObjectField(Element element) {
        return element instanceof VariableElement field && field.getKind() == ElementKind.FIELD &&
            !field.getModifiers().contains(Modifier.STATIC) && field.getConstantValue() == null &&
            !field.getSimpleName().toString().matches("this|super|length") && isOwn(field);
    }

    /** Returns the object that a field's bare name refers to, or null if the object has no name. */
    private String ownerOf(Element field) {
        boolean isInnermost = true;
        for (Tree node : getCurrentPath()) {
            if (!(node instanceof ClassTree type))
                continue;
            if (elements.getAllMembers((TypeElement)elementOf(type)).contains(field)) {
                if (isInnermost)
                    return "this";
                return type.getSimpleName().isEmpty() ? null : type.getSimpleName() + ".this";
            }
            isInnermost = false;
        }
        return null;
    }

    /** Returns whether the node names a field as `name` or `this.name`. */
    private boolean isFieldOfThis(Tree node) {
        return isObjectField(elementOf(node)) &&
            (!(node instanceof MemberSelectTree select) ||
             select.getExpression().toString().matches("this|super"));
    }

    /** Reports the new value once the assignment has happened, and keeps the assignment's type. */
    private void hookAssignment(Tree node, Tree left) {
        Tree variable = withoutParentheses(left);
        Element element = elementOf(variable);
        boolean isLocal = variable instanceof IdentifierTree && !element.getKind().isField();
        if (!isLocal && !isFieldOfThis(variable)) {
            targets.add(variable);
            if (node instanceof AssignmentTree)
                unread.add(variable);
            return;
        }
        unread.add(variable);
        if (!unused.contains(node))
            wrap(node, "(" + castTo(typeOf(variable)), ")");
        if (isLocal)
            hook(node, "stored", quoted(element.getSimpleName()), variable.toString());
        else
            hook(node, "changed", String.valueOf(ownerOf(element)),
                 quoted(element.getSimpleName()));
    }

    @Override
    public Void visitAssignment(AssignmentTree node, Void none) {
        if (call != null)
            hookAssignment(node, node.getVariable());
        return super.visitAssignment(node, none);
    }

    @Override
    public Void visitCompoundAssignment(CompoundAssignmentTree node, Void none) {
        if (call != null)
            hookAssignment(node, node.getVariable());
        return super.visitCompoundAssignment(node, none);
    }

    @Override
    public Void visitUnary(UnaryTree node, Void none) {
        if (call != null && node.getKind().name().endsWith("CREMENT"))
            hookAssignment(node, node.getExpression());
        return super.visitUnary(node, none);
    }

    @Override
    public Void visitExpressionStatement(ExpressionStatementTree node, Void none) {
        unused.add(node.getExpression());
        return super.visitExpressionStatement(node, none);
    }

    @Override
    public Void visitArrayAccess(ArrayAccessTree node, Void none) {
        if (call != null && !unread.contains(node)) {
            hook(node.getExpression(), "of");
            hook(node.getIndex(), "at");
        } else if (call != null) {
            hook(node.getIndex(), "storeAtIndex");
        }
        if (targets.contains(node))
            markTarget(node.getExpression());
        return super.visitArrayAccess(node, none);
    }

    @Override
    public Void visitMemberSelect(MemberSelectTree node, Void none) {
        Tree object = node.getExpression();
        if (call != null && isObjectField(elementOf(node)) && isContainer(object)) {
            if (!unread.contains(node))
                hook(object, "field", quoted(node.getIdentifier()));
            else if (!isFieldOfThis(node))
                hook(object, "storeField", quoted(node.getIdentifier()));
            if (targets.contains(node) && !isFieldOfThis(node))
                markTarget(object);
        }
        return super.visitMemberSelect(node, none);
    }

    @Override
    public Void visitIdentifier(IdentifierTree node, Void none) {
        if (call == null || unread.contains(node) || !isObjectField(elementOf(node)))
            return null;
        String owner = ownerOf(elementOf(node));
        if (owner != null)
            wrap(node, call + ".field(" + owner + ", " + quoted(node.getName()) + ").", "");
        return null;
    }

    /** In a condition of several lines, each line is reported when the program reaches it. */
    @Override
    public Void visitBinary(BinaryTree node, Void none) {
        long line = lineAt(startOf(node.getRightOperand()));
        if (call != null && line != lineAt(endOf(node.getLeftOperand()))) {
            String reach = call + ".reach(" + line + ")";
            if (node.getKind() == Tree.Kind.CONDITIONAL_AND)
                wrap(node.getRightOperand(), reach + " && ", "");
            else if (node.getKind() == Tree.Kind.CONDITIONAL_OR)
                wrap(node.getRightOperand(), "!" + reach + " || ", "");
        }
        return super.visitBinary(node, none);
    }

    @Override
    public Void visitAnnotation(AnnotationTree node, Void none) {
        return null;
    }
}
