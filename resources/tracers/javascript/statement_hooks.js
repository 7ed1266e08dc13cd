// Inserts the hooks that report calls, lines and returns. For example,
//
//     function isFree(n) { return n === 0; }
//
// becomes
//
//     function isFree(n) { const $call1 = $lowbit.enter("isFree", 1, {n}, $call0, "");
//                          $call1.reach(1); return $call1.leave(n === 0); $call1.end(1); }
"use strict";

const {ExpressionHooks, nameOf} = require("./expression_hooks.js");
const {Routine, Scope, blockVariables, hoistedVariables, variablesOf} = require("./scopes.js");

/** These statements do nothing at the place where they stand. */
const silentStatements = /^(Block|Empty|Try)Statement|^(Function|Class|Import)Declaration/;

class StatementHooks extends ExpressionHooks {
    /** The variables that an inner variable has hidden during the statement being visited. */
    hidden = [];
    /** The labels of the statement that is visited next. */
    labels = [];

    reach(node) { return `;${this.call}.reach(${node.loc.start.line});`; }

    inScope(variables, visitInside) {
        this.scope = new Scope(this.scope, this.routine, variables);
        const hidden = this.scope.hidingNames();
        visitInside();
        this.scope = this.scope.outer;
        this.hidden.push(...hidden);
    }

    visitStatement(node) {
        const isSilent = silentStatements.test((node.declaration ?? node).type);
        const before = this.insert(node.start, isSilent ? "" : this.reach(node));
        const hiddenOutside = this.hidden;
        this.hidden = [];
        this.visit(node);
        if (this.hidden.length > 0) {
            before.text += "try {";
            this.insert(node.end, `} finally { $lowbit.stored(0${this.copies(this.hidden)}); }`);
        }
        this.hidden = hiddenOutside;
    }

    /** Visits a branch or the body of a loop. The solver may have written no braces there. */
    visitBranch(node, first = "", last = "") {
        this.insert(node.start, `{${first}`);
        this.visitStatement(node);
        this.insert(node.end, `;${last}}`);
    }

    /** Visits a body, and returns the place for the text that must run before the body. */
    visitBody(statements, start, end, lastLine) {
        // A directive such as "use strict" only works at the very beginning.
        const directives = statements.filter(statement => statement.directive !== undefined);
        const opening = this.insert(directives.at(-1)?.end ?? start, "");
        statements.slice(directives.length).forEach(statement => this.visitStatement(statement));
        this.insert(end, `;${this.call}.end(${lastLine});`);
        return opening;
    }

    Program({body}) {
        if (body.length === 0)
            return;
        const variables = [...body.flatMap(hoistedVariables), ...blockVariables(body)];
        this.scope = new Scope(null, new Routine(null, false), variables);
        const last = body.at(-1);
        this.visitBody(body, body[0].start, last.end, last.loc.end.line).text =
            `;const ${this.call} = $lowbit.enter("<module>", 1, {}, null, "");`;
    }

    visitFunction(node) {
        const {body} = node;
        const {scope, isInBody} = this;
        const statements = node.expression ? [] : body.body;
        const parameters = node.params.flatMap(variablesOf);
        const routine = new Routine(this.routine, node.type === "ArrowFunctionExpression");
        this.scope = new Scope(scope, routine, [
            ...statements.flatMap(hoistedVariables), ...blockVariables(statements), ...parameters
        ]);
        this.isInBody = true;

        let opening;
        if (node.expression) {
            this.insert(body.start, "{");
            opening = this.insert(body.start, "");
            this.insert(body.start, `${this.reach(body)}return`);
            this.wrap(body, `${this.call}.leave`);
            this.insert(body.end, "}");
        } else {
            opening = this.visitBody(statements, body.start + 1, body.end - 1, body.loc.end.line);
        }

        const values = parameters.map(parameter => parameter.name);
        if (routine.usesThis && !node.startsWithoutThis)
            values.unshift("this: this");
        const name = node.id?.name ?? node.givenName ?? "<anonymous>";
        opening.text = `;const ${this.call} = $lowbit.enter("${name}", ${node.loc.start.line}, ` +
                       `{${values}}, ${routine.outer.call}, "${[...routine.captured]}");`;
        Object.assign(this, {scope, isInBody});
    }

    FunctionDeclaration(node) { this.visitFunction(node); }
    FunctionExpression(node) { this.visitFunction(node); }
    ArrowFunctionExpression(node) { this.visitFunction(node); }

    visitClass(node) {
        const members = node.body.body;
        const {isInBody} = this;
        this.isInBody = false;
        for (const member of members.filter(member => member.value)) {
            const isConstructor = member.kind === "constructor";
            member.value.startsWithoutThis = isConstructor && Boolean(node.superClass);
            member.value.givenName = isConstructor ? node.id?.name : nameOf(member.key);
            this.visit(member.value);
        }
        this.isInBody = isInBody;

        // Only code inside a class can read the private fields of that class.
        const fields = members.filter(m => m.type === "PropertyDefinition" && !m.static)
                           .filter(field => field.key.type === "PrivateIdentifier")
                           .map(field => nameOf(field.key))
                           .map(name => `"${name}": o => ${name} in o ? o.${name} : undefined`);
        if (fields.length > 0)
            this.insert(node.end - 1, `;static { $lowbit.addPrivateFields(this, {${fields}}); }`);
    }

    ClassDeclaration(node) { this.visitClass(node); }
    ClassExpression(node) { this.visitClass(node); }

    BlockStatement({body}) {
        this.inScope(blockVariables(body), () => body.forEach(node => this.visitStatement(node)));
    }

    IfStatement(node) {
        this.visit(node.test);
        this.visitBranch(node.consequent);
        if (node.alternate)
            this.visitBranch(node.alternate);
    }

    SwitchStatement(node) {
        this.visit(node.discriminant);
        const statements = node.cases.flatMap(branch => branch.consequent);
        this.inScope(blockVariables(statements),
                     () => statements.forEach(statement => this.visitStatement(statement)));
    }

    LabeledStatement(node) {
        if (/^(For|While|DoWhile|Labeled)/.test(node.body.type))
            this.labels.push(node.label.name);
        else
            this.labels = [];
        this.visit(node.body);
    }

    /** `again` is the hook that runs after each round, when the loop decides whether to go on. */
    visitLoop(node, header, again, first = () => "") {
        const {loops} = this.routine;
        loops.push({labels: this.labels.splice(0), again});
        this.inScope(blockVariables([node.init ?? node.left]), () => {
            header();
            this.visitBranch(node.body, first(), again);
        });
        loops.pop();
    }

    ForStatement(node) {
        const header = () => [node.init, node.test, node.update].forEach(part => this.visit(part));
        this.visitLoop(node, header, this.reach(node));
    }

    WhileStatement(node) { this.visitLoop(node, () => this.visit(node.test), this.reach(node)); }

    DoWhileStatement(node) {
        this.visitLoop(node, () => this.visit(node.test), this.reach(node.test));
    }

    ForOfStatement(node) {
        const names = variablesOf(node.left).map(variable => variable.name);
        const pause = `${this.call}.pause`;
        this.visitLoop(node, () => this.wrap(node.right, node.await ? pause : "$lowbit.all"),
                       this.reach(node) + (node.await ? `${pause}();` : ""),
                       () => `${this.call}.resume(); $lowbit.stored(0${this.copies(names)});`);
    }

    ForInStatement(node) { this.ForOfStatement(node); }

    ContinueStatement({start, label}) {
        const loops = this.routine.loops.filter(loop => !label || loop.labels.includes(label.name));
        this.insert(start, loops.at(-1).again);
    }

    BreakStatement() {}

    ReturnStatement(node) {
        const hook = `${this.call}.${this.routine.finallyBlocks > 0 ? "leaveLater" : "leave"}`;
        if (node.argument)
            this.wrap(node.argument, hook);
        else
            this.insert(node.start, `${hook}();`);
    }

    TryStatement({block, handler, finalizer}) {
        const {routine} = this;
        routine.finallyBlocks += finalizer ? 1 : 0;
        this.visit(block);
        if (handler)
            this.inScope(variablesOf(handler.param), () => {
                this.insert(handler.body.start + 1, `${this.call}.resume();`);
                this.visit(handler.body);
            });
        if (!finalizer)
            return;
        routine.finallyBlocks--;
        this.visit(finalizer);
        if (routine.finallyBlocks === 0)
            this.insert(finalizer.end - 1, `;${this.call}.finishFinally();`);
    }

    /** To the trace, a function returns when it waits or yields, and is called again later. */
    visitPause(node) {
        this.wrap(node, `${this.call}.resume`, "", () => {
            if (node.argument)
                this.wrap(node.argument, `${this.call}.pause`);
            else
                this.insert(node.end, ` ${this.call}.pause()`);
        });
    }

    AwaitExpression(node) { this.visitPause(node); }
    YieldExpression(node) { this.visitPause(node); }
}

module.exports = {StatementHooks};
