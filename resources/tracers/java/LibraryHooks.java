package lowbit;

import com.sun.source.tree.*;
import com.sun.source.util.JavacTask;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.type.TypeKind;

/** Library code has no hooks, so these hooks report what a call into a library reads and writes. */
abstract class LibraryHooks extends ExpressionHooks {
    /** These methods may change their object or an argument. */
    private static final Pattern CHANGING = Pattern.compile(
        "(add|and|append|arraycopy|clear|compute|copy$|delete|fill|flip|getChars|insert|merge|"
        + "offer|or|poll|pop|push|put|read|remove|replace|retain|reverse|rotate|set|shuffle|sort|"
        + "swap|toArray|xor).*");
    /** These methods read the one element that their first argument names. */
    private static final Set<String> READING_ONE = Set.of("get", "getOrDefault", "elementAt");
    /** These methods store their second argument in such an element. */
    private static final Set<String> STORING_ONE = Set.of("set", "put", "setCharAt");
    private static final Set<String> READING_NONE = Set.of("size", "length", "isEmpty");

    LibraryHooks(JavacTask task, CompilationUnitTree unit, TextInsertions insertions) {
        super(task, unit, insertions);
    }

    private static boolean changes(Element method) {
        return CHANGING.matcher(method.getSimpleName()).matches();
    }

    private static boolean isOneOf(Set<String> names, Element method) {
        return names.contains(method.getSimpleName().toString());
    }

    @Override
    public Void visitMethodInvocation(MethodInvocationTree node, Void none) {
        Tree select = node.getMethodSelect();
        Tree receiver = select instanceof MemberSelectTree member ? member.getExpression() : null;
        boolean isOfArray = receiver != null && typeOf(receiver).getKind() == TypeKind.ARRAY;
        if (elementOf(select) instanceof ExecutableElement method &&
            (isOfArray || !isOwn(method))) {
            if (call != null && receiver != null && isContainer(receiver))
                hookReceiver(node, method, receiver);
            if (call != null && !isOneOf(READING_ONE, method))
                hookArguments(method, node.getArguments());
            repeatRandomNumbers(node, method);
        }
        return super.visitMethodInvocation(node, none);
    }

    @Override
    public Void visitNewClass(NewClassTree node, Void none) {
        Element constructor = elementOf(node);
        if (isInSource(node) && !isOwn(constructor)) {
            if (call != null)
                hookArguments(constructor, node.getArguments());
            repeatRandomNumbers(node, constructor);
        }
        return super.visitNewClass(node, none);
    }

    @Override
    public Void visitMemberReference(MemberReferenceTree node, Void none) {
        Tree receiver = node.getQualifierExpression();
        if (call != null && !(receiver instanceof ArrayTypeTree) && isContainer(receiver) &&
            !isOwn(elementOf(node)))
            hook(receiver, changes(elementOf(node)) ? "target" : "all");
        return super.visitMemberReference(node, none);
    }

    private void hookReceiver(MethodInvocationTree node, ExecutableElement method, Tree receiver) {
        Tree key =
            node.getArguments().isEmpty() || method.isVarArgs() ? null : node.getArguments().get(0);
        boolean hasIndex =
            key != null && method.getParameters().get(0).asType().getKind() == TypeKind.INT;
        boolean hasKey =
            key != null && !method.getParameters().get(0).asType().getKind().isPrimitive();
        if (isOneOf(READING_ONE, method) && (hasIndex || hasKey)) {
            hook(receiver, "of");
            hook(key, hasIndex ? "at" : "key");
        } else if (!isOneOf(READING_NONE, method) && !(changes(method) && unused.contains(node))) {
            hook(receiver, "all"); // This includes `if (!set.add(digit))`.
        }
        if (isOneOf(STORING_ONE, method) && node.getArguments().size() == 2 && (hasIndex || hasKey))
            hook(key, hasIndex ? "storeAtIndex" : "storeAt");
        if (changes(method) || targets.contains(node))
            markTarget(receiver);
    }

    private void hookArguments(Element method, List<? extends ExpressionTree> arguments) {
        boolean isCopying = method.getSimpleName().toString().matches(".*(All|copy)");
        for (Tree argument : arguments) {
            if (!isStoredValue(argument) || !isContainer(argument))
                continue;
            if (!changes(method) || isCopying)
                hook(argument, "all");
            if (changes(method))
                markTarget(argument);
        }
    }

    /** Returns whether the node names a variable, a field or an element. */
    private boolean isStoredValue(Tree node) {
        if (node instanceof MethodInvocationTree invocation)
            return isOneOf(READING_ONE, elementOf(invocation.getMethodSelect()));
        return node instanceof IdentifierTree || node instanceof MemberSelectTree ||
            node instanceof ArrayAccessTree;
    }

    /** Lowbit runs the program a second time for the detailed events, and needs the same steps. */
    private void repeatRandomNumbers(Tree node, Element method) {
        String signature = method.getEnclosingElement() + "." + method;
        if (signature.equals("java.util.Random.Random()"))
            insertions.insert(endOf(node) - 1, "lowbit.TracedCall.RANDOM.nextLong()");
        else if (signature.equals("java.util.Collections.shuffle(java.util.List<?>)"))
            insertions.insert(endOf(node) - 1, ", lowbit.TracedCall.RANDOM");
        else if (signature.equals("java.lang.Math.random()"))
            wrap(node, "lowbit.TracedCall.repeatable(", ")");
    }
}
