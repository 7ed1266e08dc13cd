package lowbit;

import com.sun.source.tree.*;
import com.sun.source.util.JavacTask;
import com.sun.source.util.TreePath;
import java.util.List;

/**
 * Inserts the hooks that report each line as it is reached, and each variable as it is declared.
 */
abstract class StatementHooks extends LibraryHooks {
    StatementHooks(JavacTask task, CompilationUnitTree unit, TextInsertions insertions) {
        super(task, unit, insertions);
    }

    String reach(Tree node) { return call + ".reach(" + lineAt(startOf(node)) + ");"; }

    private String declare(VariableTree variable) {
        String name = variable.getName().toString();
        return name.isEmpty() ? "" : call + ".stored(null, " + quoted(name) + ", " + name + ");";
    }

    private void hookLine(Tree statement) {
        if (!(statement instanceof BlockTree || statement instanceof EmptyStatementTree ||
              statement instanceof ClassTree || statement instanceof TryTree))
            wrap(statement, reach(statement), "");
    }

    /** The compiler splits `int a = 1, b = 2;` into two statements that start at the same place. */
    void hookStatements(List<? extends StatementTree> statements) {
        StringBuilder declarations = new StringBuilder();
        for (int i = 0; i < statements.size(); i++) {
            StatementTree statement = statements.get(i);
            int start = startOf(statement);
            if (i == 0 || startOf(statements.get(i - 1)) != start)
                hookLine(statement);
            if (statement instanceof VariableTree variable && variable.getInitializer() != null)
                declarations.append(declare(variable));
            if (i + 1 == statements.size() || startOf(statements.get(i + 1)) != start) {
                wrap(statement, "", declarations.toString());
                declarations.setLength(0);
            }
        }
    }

    /** The solver may have written no braces around a branch. */
    private void hookBranch(Tree branch) {
        wrap(branch, "{", "}");
        hookLine(branch);
    }

    /** Returns the hook that runs after each round, when the loop decides whether to go on. */
    private String nextRound(Tree loop) {
        return reach(loop instanceof DoWhileLoopTree doWhile ? doWhile.getCondition() : loop);
    }

    /** Without `if (true)`, the compiler would reject a hook after a body that ends in `break`. */
    private void hookLoop(Tree loop, Tree body, String first) {
        wrap(body, "{" + first + " if (true)", nextRound(loop) + "}");
        hookBranch(body);
    }

    @Override
    public Void visitBlock(BlockTree node, Void none) {
        hookStatements(node.getStatements());
        return super.visitBlock(node, none);
    }

    @Override
    public Void visitIf(IfTree node, Void none) {
        hookBranch(node.getThenStatement());
        if (node.getElseStatement() != null)
            hookBranch(node.getElseStatement());
        return super.visitIf(node, none);
    }

    @Override
    public Void visitCase(CaseTree node, Void none) {
        if (call == null)
            return null;
        if (node.getCaseKind() == CaseTree.CaseKind.STATEMENT)
            hookStatements(node.getStatements());
        else if (node.getBody() instanceof StatementTree)
            hookBranch(node.getBody());
        return super.visitCase(node, none);
    }

    @Override
    public Void visitTry(TryTree node, Void none) {
        scan(node.getBlock(), none);
        scan(node.getCatches(), none);
        return scan(node.getFinallyBlock(), none);
    }

    @Override
    public Void visitWhileLoop(WhileLoopTree node, Void none) {
        hookLoop(node, node.getStatement(), "");
        return super.visitWhileLoop(node, none);
    }

    @Override
    public Void visitDoWhileLoop(DoWhileLoopTree node, Void none) {
        hookLoop(node, node.getStatement(), "");
        return super.visitDoWhileLoop(node, none);
    }

    @Override
    public Void visitForLoop(ForLoopTree node, Void none) {
        hookLoop(node, node.getStatement(), "");
        for (StatementTree statement : node.getInitializer())
            if (statement instanceof VariableTree variable && variable.getInitializer() != null)
                hookLoopVariable(variable);
        return super.visitForLoop(node, none);
    }

    /** No statement can follow a declaration in a loop's header, so the hook wraps the value. */
    private void hookLoopVariable(VariableTree variable) {
        Tree value = variable.getInitializer();
        String cast = castTo(elementOf(variable).asType());
        if (!(value instanceof NewArrayTree))
            wrap(value, cast + call + ".declared(" + cast + "(",
                 "), " + quoted(variable.getName()) + ")");
    }

    @Override
    public Void visitEnhancedForLoop(EnhancedForLoopTree node, Void none) {
        hookLoop(node, node.getStatement(), declare(node.getVariable()));
        hook(node.getExpression(), "all");
        if (!elementOf(node.getVariable()).asType().getKind().isPrimitive())
            hook(node.getExpression(), "tested");
        return super.visitEnhancedForLoop(node, none);
    }

    /** After `int[] row = board[r]`, the program may write into the board without naming it. */
    @Override
    public Void visitVariable(VariableTree node, Void none) {
        if (call != null && node.getInitializer() instanceof ArrayAccessTree access &&
            isContainer(access)) {
            while (access.getExpression() instanceof ArrayAccessTree outer)
                access = outer;
            hook(access.getExpression(), "tested");
        }
        return scan(node.getInitializer(), none);
    }

    @Override
    public Void visitContinue(ContinueTree node, Void none) {
        for (TreePath path = getCurrentPath();; path = path.getParentPath()) {
            if (path.getLeaf().getKind().name().endsWith("_LOOP") &&
                (node.getLabel() == null || hasLabel(path, node.getLabel()))) {
                wrap(node, nextRound(path.getLeaf()), "");
                return null;
            }
        }
    }

    private static boolean hasLabel(TreePath loop, CharSequence label) {
        return loop.getParentPath().getLeaf() instanceof LabeledStatementTree labeled &&
            labeled.getLabel().contentEquals(label);
    }
}
