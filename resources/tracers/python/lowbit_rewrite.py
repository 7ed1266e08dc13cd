"""Adds calls of the tracer's hooks to a solver's syntax tree. Every statement keeps its line.

    The solver's code       What runs
    ---------------------   ---------------------------------------------------------------
    def solve(board):       def solve(board): enter(board)
    board[r][c] = d         hold(hold(board)[r])[hold(c)] = d; wrote()

For the detailed events, reads are rewritten too:

    board[r][c]             read(read(board, r), c)
    d in rows[r]            d in use(read(rows, r))
"""

from __future__ import annotations

import ast
from types import CodeType

# These built-in functions are given a container, but do not look at its elements.
IGNORE_ELEMENTS = {"len", "id", "type", "isinstance"}


def hook(name: str, place: ast.AST, *arguments: ast.expr) -> ast.Call:
    call = ast.Call(ast.Name("_lowbit_" + name, ast.Load()), list(arguments), [])
    return ast.copy_location(call, place)


def held(node: ast.expr) -> ast.expr:
    """Wraps `a.b[i]`, and each container on the way to it, in a call of the hook `hold`."""
    if isinstance(node, (ast.Subscript, ast.Attribute)):
        node.value = held(node.value)
    return hook("hold", node, node)


def hold_stores(targets: list[ast.expr]) -> bool:
    """Adds `hold` to every target that is an element or a field. Returns whether there is any."""
    stores = [
        part
        for target in targets
        for part in ast.walk(target)
        if isinstance(part, (ast.Subscript, ast.Attribute)) and isinstance(part.ctx, ast.Store)
    ]
    for store in stores:
        store.value = held(store.value)
        if isinstance(store, ast.Subscript):
            store.slice = hook("hold", store, store.slice)
    return bool(stores)


class WriteHooks(ast.NodeTransformer):
    def visit_FunctionDef(self, node: ast.FunctionDef) -> ast.AST:  # noqa: N802
        self.generic_visit(node)
        names = [ast.Name(argument.arg, ast.Load()) for argument in node.args.args]
        position = 0 if ast.get_docstring(node) is None else 1
        place = node.body[min(position, len(node.body) - 1)]
        node.body.insert(position, on_first_line_of(place, ast.Expr(hook("enter", place, *names))))
        return node

    def visit(self, node: ast.AST) -> ast.AST | list[ast.AST]:
        if isinstance(node, ast.For):  # The loop's variable may be a cell.
            self.generic_visit(node)
            if hold_stores([node.target]):
                node.body.insert(0, on_first_line_of(node, ast.Expr(hook("wrote", node))))
            return node
        if isinstance(node, ast.Assign):
            targets = node.targets
        elif isinstance(node, (ast.AugAssign, ast.AnnAssign)) and node.value:
            targets = [node.target]
        else:
            visited: ast.AST = super().visit(node)
            return visited
        if not hold_stores(targets):
            return node
        return [node, on_first_line_of(node, ast.Expr(hook("wrote", node)))]


def on_first_line_of(place: ast.stmt, statement: ast.stmt) -> ast.stmt:
    """Puts an added statement on the first line of `place`, which may span several lines."""
    for part in ast.walk(statement):
        part.lineno = part.end_lineno = place.lineno
        part.col_offset = part.end_col_offset = 0
    return statement


class ReadHooks(ast.NodeTransformer):
    def __init__(self, own_functions: set[str]) -> None:
        self._ignored = own_functions | IGNORE_ELEMENTS

    def visit(self, node: ast.AST) -> ast.AST:
        if isinstance(node, ast.arg):
            return node  # A type such as List[int] is not a read.
        self.generic_visit(node)
        if isinstance(node, ast.Subscript) and isinstance(node.ctx, ast.Load):
            return hook("read", node, node.value, node.slice)
        if isinstance(node, ast.Compare) and isinstance(node.ops[-1], (ast.In, ast.NotIn)):
            node.comparators[-1] = used(node.comparators[-1])
        elif isinstance(node, (ast.For, ast.comprehension)):
            node.iter = used(node.iter)
        elif isinstance(node, ast.AugAssign) and isinstance(node.target, ast.Name):
            # `digits -= other` may change a set in place.
            before = ast.Expr(used(ast.Name(node.target.id, ast.Load())))
            both = ast.If(ast.Constant(True), [on_first_line_of(node, before), node], [])
            return ast.copy_location(both, node)
        elif isinstance(node, ast.Delete):
            for target in node.targets:
                if isinstance(target, ast.Subscript):
                    target.value = used(target.value)
        elif isinstance(node, ast.Call):
            self._hook_library_call(node)
        return node

    def _hook_library_call(self, node: ast.Call) -> None:
        """A library's function may read or change the containers that it is given."""
        function = node.func
        name: str = getattr(function, "id", getattr(function, "attr", ""))
        if name in self._ignored or name.startswith("_lowbit_"):
            return
        if isinstance(function, ast.Attribute):
            function.value = used(function.value)
        node.args = [one if isinstance(one, ast.Starred) else used(one) for one in node.args]


def used(node: ast.expr) -> ast.expr:
    return hook("use", node, node)


def compile_with_hooks(text: str, path: str, with_reads: bool) -> CodeType:
    tree = ast.parse(text, path)
    WriteHooks().visit(tree)
    if with_reads:
        functions = {node.name for node in ast.walk(tree) if isinstance(node, ast.FunctionDef)}
        ReadHooks(functions).visit(tree)
    code: CodeType = compile(ast.fix_missing_locations(tree), path, "exec", dont_inherit=True)
    return code
