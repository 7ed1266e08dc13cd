package lowbit;

import com.sun.source.tree.*;
import com.sun.source.util.JavacTask;
import java.util.List;
import javax.lang.model.element.*;
import javax.lang.model.type.*;

/**
 * Inserts the hooks that report calls and returns. The body of `boolean isFree(int n)` becomes:
 *
 * <pre>
 * lowbit.TracedCall $call1 = lowbit.TracedCall.enter("isFree", FIRST_LINE, "n", n);
 * try { BODY }
 * catch (Throwable $thrown1) { $call1.thrown = $thrown1; throw $thrown1; }
 * finally { $call1.leave(LAST_LINE); }
 * </pre>
 */
final class MethodHooks extends StatementHooks {
    /** How many methods and lambdas are around the node. Java forbids reusing their names. */
    private int depth;

    MethodHooks(JavacTask task, CompilationUnitTree unit, TextInsertions insertions) {
        super(task, unit, insertions);
    }

    /** Wraps the text from `start` to `end`, and visits the text as the inside of a call. */
    private void hookCall(String name, int start, int end, String variables, Runnable visitInside) {
        String outerCall = call;
        call = "$call" + ++depth;
        String thrown = "$thrown" + depth;
        insertions.wrap(start, end,
                        "lowbit.TracedCall " + call + " = lowbit.TracedCall.enter(" + quoted(name) +
                            ", " + lineAt(start) + variables + "); try {",
                        "} catch (java.lang.Throwable " + thrown + ") { " + call +
                            ".thrown = " + thrown + "; throw " + thrown + "; } finally { " +
                            call + ".leave(" + lineAt(end) + "); }");
        visitInside.run();
        call = outerCall;
        depth--;
    }

    private void hookBody(String name, BlockTree body, String variables) {
        // A call of another constructor must stay outside the `try`.
        List<? extends StatementTree> all = body.getStatements();
        int first = all.size();
        while (first > 0 && !callsConstructor(all.get(first - 1)))
            first--;
        int start = first > 0 && isInSource(all.get(first - 1)) ? endOf(all.get(first - 1))
                                                                : braceOf(body) + 1;
        List<? extends StatementTree> statements = all.subList(first, all.size());
        hookCall(name, start, endOf(body) - 1, variables, () -> {
            hookStatements(statements);
            scan(statements, null);
        });
    }

    private static boolean callsConstructor(StatementTree statement) {
        return statement instanceof ExpressionStatementTree expression &&
            expression.getExpression() instanceof MethodInvocationTree invocation &&
            invocation.getMethodSelect().toString().matches("this|(.*\\.)?super");
    }

    private static String namesAndValues(List<? extends VariableTree> parameters) {
        StringBuilder text = new StringBuilder();
        for (VariableTree parameter : parameters)
            if (!parameter.getName().isEmpty())
                text.append(", " + quoted(parameter.getName()) + ", " + parameter.getName());
        return text.toString();
    }

    @Override
    public Void visitMethod(MethodTree node, Void none) {
        if (node.getBody() == null || !isInSource(node.getBody()))
            return null;
        Element method = elementOf(node);
        Element owner = method.getEnclosingElement();
        boolean isConstructor = node.getReturnType() == null;
        // A record's fields get their values only after the body of its constructor.
        boolean hasThis = !method.getModifiers().contains(Modifier.STATIC) &&
                          !(isConstructor && owner.getKind().name().equals("RECORD"));
        hookBody((isConstructor ? owner : method).getSimpleName().toString(), node.getBody(),
                 (hasThis ? ", \"this\", this" : "") + namesAndValues(node.getParameters()));
        return null;
    }

    @Override
    public Void visitLambdaExpression(LambdaExpressionTree node, Void none) {
        Tree body = node.getBody();
        String variables = namesAndValues(node.getParameters());
        if (body instanceof BlockTree block) {
            hookBody("<lambda>", block, variables);
        } else if (typeOf(node) instanceof DeclaredType) {
            wrap(body, "{", "}");
            hookCall("<lambda>", startOf(body), endOf(body), variables, () -> {
                boolean isVoid = resultTypeOf(node).getKind() == TypeKind.VOID;
                wrap(body, reach(body) + (isVoid ? "" : "return "), ";");
                if (isVoid)
                    unused.add(body);
                else
                    hookLambdaResult(node, body);
                scan(body, none);
            });
        }
        return null;
    }

    private TypeMirror resultTypeOf(Tree lambda) {
        DeclaredType type = (DeclaredType)typeOf(lambda);
        for (Element member : elements.getAllMembers((TypeElement)type.asElement()))
            if (member.getModifiers().contains(Modifier.ABSTRACT) &&
                !member.getSimpleName().contentEquals("equals"))
                return ((ExecutableType)types.asMemberOf(type, member)).getReturnType();
        throw new IllegalStateException("The interface of a lambda has no abstract method.");
    }

    /** Some values get their type from the lambda, and would lose that type inside a hook. */
    private void hookLambdaResult(Tree lambda, Tree value) {
        Tree inner = withoutParentheses(value);
        if (typeOf(lambda) instanceof DeclaredType &&
            !(inner instanceof LambdaExpressionTree || inner instanceof MemberReferenceTree) &&
            !resultTypeOf(lambda).toString().matches(
                "byte|short|char|java.lang.(Byte|Short|Character)"))
            hook(value, "result");
    }

    @Override
    public Void visitReturn(ReturnTree node, Void none) {
        Tree value = node.getExpression();
        if (value == null) {
            wrap(node, call + ".result(null);", "");
        } else if (enclosingFunction() instanceof MethodTree method) {
            // The variable converts the value just as the `return` would.
            String result = "$result" + depth;
            wrap(node, "{" + method.getReturnType() + " " + result + ";", "}");
            wrap(value, call + ".result(" + result + " = ", ")");
        } else {
            hookLambdaResult(enclosingFunction(), value);
        }
        return super.visitReturn(node, none);
    }

    private Tree enclosingFunction() {
        for (Tree node : getCurrentPath())
            if (node instanceof MethodTree || node instanceof LambdaExpressionTree)
                return node;
        return null;
    }

    @Override
    public Void visitClass(ClassTree node, Void none) {
        String outerCall = call;
        call = null;
        List<? extends Tree> members = node.getMembers().stream().filter(this::isInSource).toList();
        if (node.getKind() == Tree.Kind.CLASS && !members.isEmpty() &&
            !node.getSimpleName().isEmpty() && endOf(node) > endOf(members.get(members.size() - 1)))
            wrap(members.get(0), addedMembers(node), "");
        for (Tree member : members) {
            if (member instanceof BlockTree block)
                hookBody("<initializer>", block, block.isStatic() ? "" : ", \"this\", this");
            else
                scan(member, none);
        }
        call = outerCall;
        return null;
    }

    /**
     * Returns code that makes the class's static fields known. The code also gives the objects hash
     * codes that are the same in every run, so that a HashSet of them always has the same order.
     */
    private String addedMembers(ClassTree type) {
        boolean hasStaticField = false;
        boolean hasHashCode = type.getExtendsClause() != null;
        for (Tree member : type.getMembers()) {
            if (member instanceof VariableTree field)
                hasStaticField |= field.getModifiers().getFlags().contains(Modifier.STATIC);
            else if (member instanceof MethodTree method)
                hasHashCode |= method.getName().contentEquals("hashCode");
        }
        String members = "";
        if (hasStaticField)
            members += "static { lowbit.TracedCall.loaded(" + type.getSimpleName() + ".class); }";
        if (!hasHashCode)
            members += "private final int $hash = lowbit.TracedCall.nextHash();"
                       + "public int hashCode() { return $hash; }";
        return members;
    }
}
