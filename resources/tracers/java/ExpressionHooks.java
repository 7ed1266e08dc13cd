package lowbit;

import com.sun.source.tree.*;
import com.sun.source.util.JavacTask;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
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
    /** These library methods may change their object or an argument. */
    private static final Pattern CHANGING = Pattern.compile(
        "(add|and|append|arraycopy|clear|compute|copy$|delete|fill|flip|getChars|insert|merge|offer|"
        + "or|poll|pop|push|put|read|remove|replace|retain|reverse|rotate|set|shuffle|sort|swap|"
        + "toArray|xor).*");
    /** These library methods read the one element that their first argument names. */
    private static final Set<String> READING_ONE = Set.of("get", "getOrDefault", "elementAt");
    /** These library methods read no element. */
    private static final Set<String> READING_NONE = Set.of("size", "length", "isEmpty");

    /** The program is about to change the values of these expressions, or a part of them. */
    private final Set<Tree> targets = new HashSet<>();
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
        if (element instanceof TypeElement || type == null || node.toString().endsWith("super"))
            return false;
        return type.getKind() == TypeKind.ARRAY ||
            type.getKind() == TypeKind.DECLARED && !type.toString().matches("java.lang.[A-Za-z]+") ||
            type.toString().startsWith("java.lang.StringBu");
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
        TypeMirror type = typeOf(variable);
        if (type.getKind().isPrimitive() && !unused.contains(node))
            wrap(node, "((" + type.getKind().name().toLowerCase(java.util.Locale.ROOT) + ")", ")");
        if (isLocal)
            hook(node, "stored", quoted(element.getSimpleName()), variable.toString());
        else
            hook(node, "changed", String.valueOf(ownerOf(element)));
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

    @Override
    public Void visitMethodInvocation(MethodInvocationTree node, Void none) {
        Tree select = node.getMethodSelect();
        Tree receiver = select instanceof MemberSelectTree member ? member.getExpression() : null;
        Element method = elementOf(select);
        boolean isOfArray = receiver != null && typeOf(receiver).getKind() == TypeKind.ARRAY;
        if (call != null && (isOfArray || !isOwn(method))) {
            String name = method.getSimpleName().toString();
            List<? extends ExpressionTree> arguments = node.getArguments();
            if (receiver != null && isContainer(receiver))
                hookReceiver(node, name, receiver);
            if (!READING_ONE.contains(name))
                hookArguments(name, arguments);
            repeatRandomNumbers(node, method.getEnclosingElement() + "." + method);
        }
        return super.visitMethodInvocation(node, none);
    }

    private void hookReceiver(MethodInvocationTree node, String method, Tree receiver) {
        boolean changes = CHANGING.matcher(method).matches();
        if (READING_ONE.contains(method) && !node.getArguments().isEmpty()) {
            Tree key = node.getArguments().get(0);
            hook(receiver, "of");
            hook(key, typeOf(key).getKind() == TypeKind.INT ? "at" : "key");
        } else if (!READING_NONE.contains(method) && !(changes && unused.contains(node))) {
            hook(receiver, "all");
        }
        if (changes || targets.contains(node))
            markTarget(receiver);
    }

    private void hookArguments(String method, List<? extends ExpressionTree> arguments) {
        for (Tree argument : arguments) {
            boolean isStored = argument instanceof IdentifierTree ||
                               argument instanceof MemberSelectTree ||
                               argument instanceof ArrayAccessTree ||
                               argument instanceof MethodInvocationTree inner &&
                                   READING_ONE.contains(
                                       elementOf(inner.getMethodSelect()).getSimpleName().toString());
            if (!isStored || !isContainer(argument))
                continue;
            boolean changes = CHANGING.matcher(method).matches();
            if (!changes || method.endsWith("All") || method.endsWith("copy"))
                hook(argument, "all");
            if (changes)
                markTarget(argument);
        }
    }

    @Override
    public Void visitNewClass(NewClassTree node, Void none) {
        Element constructor = elementOf(node);
        if (call != null && !isOwn(constructor)) {
            hookArguments("new", node.getArguments());
        }
        if (isInSource(node) && node.getClassBody() == null)
            repeatRandomNumbers(node, constructor.getEnclosingElement() + "." + constructor);
        return super.visitNewClass(node, none);
    }

    @Override
    public Void visitMemberReference(MemberReferenceTree node, Void none) {
        Tree receiver = node.getQualifierExpression();
        if (call != null && node.getMode() == MemberReferenceTree.ReferenceMode.INVOKE &&
            !(receiver instanceof ArrayTypeTree) && isContainer(receiver) &&
            !isOwn(elementOf(node)))
            hook(receiver, CHANGING.matcher(node.getName()).matches() ? "target" : "all");
        return super.visitMemberReference(node, none);
    }

    /** Lowbit runs the program a second time for the detailed events, and needs the same steps. */
    private void repeatRandomNumbers(Tree node, String signature) {
        String random = "lowbit.TracedCall.RANDOM";
        if (signature.equals("java.util.Random.Random()"))
            insertions.insert(endOf(node) - 1, random + ".nextLong()");
        else if (signature.equals("java.util.Collections.shuffle(java.util.List<?>)"))
            insertions.insert(endOf(node) - 1, ", " + random);
        else if (signature.equals("java.lang.Math.random()"))
            wrap(node, "lowbit.TracedCall.repeatable(", ")");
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
