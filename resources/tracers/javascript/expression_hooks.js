// Inserts the hooks that report what an expression reads and writes. For example,
//
//     board[r][c] = n
//
// becomes the following, in which each hook returns its argument:
//
//     $lowbit.target($lowbit.of($lowbit.target(board))[$lowbit.at(r)])[c] = n
"use strict";

const {childrenOf, targetsOf, variablesOf} = require("./scopes.js");

/** These library methods change their object. */
const changingMethods = new Set([
    "add", "clear", "copyWithin", "delete", "fill", "pop", "push", "reverse", "set", "shift",
    "sort", "splice", "unshift"
]);
/** These library methods read the one element that their argument names. */
const elementMethods = new Set(["at", "get"]);
/** These library functions and classes read all of their first argument. */
const readingFunctions = new Set(["Map", "Set", "entries", "from", "keys", "values"]);

/** Returns whether a `?.` inside a chain such as `a?.b.c` may skip the rest of the chain. */
function maySkip(node) {
    const inner = node.object ?? node.callee;
    return Boolean(inner) && (node.optional || maySkip(inner));
}

function nameOf(property) {
    return property.type === "PrivateIdentifier" ? `#${property.name}` : property.name;
}

/** Visits the syntax tree. A method that is named after a type of node handles that type. */
class ExpressionHooks {
    insertions = [];
    scope = null;
    /** This is false in code that runs before its function's body, such as a default value. */
    isInBody = true;

    get routine() { return this.scope.routine; }
    get call() { return this.routine.call; }

    /** Texts at the same position keep the order in which they were inserted. */
    insert(position, text) {
        const insertion = {position, text};
        this.insertions.push(insertion);
        return insertion;
    }

    insertedInto(text) {
        let result = "";
        let copied = 0;
        for (const insertion of this.insertions.sort((a, b) => a.position - b.position)) {
            result += text.slice(copied, insertion.position) + insertion.text;
            copied = insertion.position;
        }
        return result + text.slice(copied);
    }

    /** `isTarget` says that the program is about to change the node's value, or a part of it. */
    visit(node, isTarget = false) {
        if (node && this[node.type])
            this[node.type](node, isTarget);
        else if (node)
            this.visitChildren(node);
    }

    visitChildren(node) { childrenOf(node).forEach(child => this.visit(child)); }

    /** Makes the node the first argument of a hook. `rest` is the text of the other arguments. */
    wrap(node, hook, rest = "", visitInside = () => this.visit(node)) {
        this.insert(node.start, ` ${hook}((`);
        visitInside();
        this.insert(node.end, `)${rest})`);
    }

    /** Visits the object of an access. `hook` reports the reading, if there is any. */
    visitObject(member, isTarget, hook, rest = "") {
        const {object} = member;
        if (object.type === "Super" || (maySkip(object) && !member.optional)) {
            this.visit(object);
            return false;
        }
        const visitInside = () =>
            isTarget ? this.wrap(object, "$lowbit.target", "", () => this.visit(object, true))
                     : this.visit(object);
        if (hook)
            this.wrap(object, hook, rest, visitInside);
        else
            visitInside();
        return true;
    }

    visitElement(member, isTarget, key) {
        if (this.visitObject(member, isTarget, "$lowbit.of"))
            this.wrap(key, "$lowbit.at");
        else
            this.visit(key);
    }

    /** Returns the arguments for $lowbit.stored() that copy the values of these variables. */
    copies(names) {
        return names
            .map(name => {
                const scope = this.scope.find(name);
                const holder = scope.isGlobal ? "$lowbit.globals" : `${scope.routine.call}.values`;
                return `, ${holder}.${name} = ${name}`;
            })
            .join("");
    }

    /** Visits the left side of an assignment. The pattern's default values are not visited. */
    visitPattern(pattern, isAlsoRead = false) {
        for (const target of targetsOf(pattern)) {
            if (target.type !== "MemberExpression" || isAlsoRead) {
                this.visit(target, true);
                continue;
            }
            if (!target.computed)
                this.visitObject(target, true, "$lowbit.store", `, "${nameOf(target.property)}"`);
            else if (this.visitObject(target, true))
                this.wrap(target.property, "$lowbit.storeAt");
        }
    }

    /** Visits the value that is assigned to a pattern. */
    visitValue(value, pattern) {
        if (/Pattern/.test(pattern.type))
            this.wrap(value, "$lowbit.all");
        else
            this.visit(value);
    }

    visitAssignment(node, pattern, visitInside) {
        const names = variablesOf(pattern).map(variable => variable.name);
        if (names.length > 0)
            this.wrap(node, "$lowbit.stored", this.copies(names), visitInside);
        else
            visitInside();
    }

    AssignmentExpression(node) {
        this.nameFunction(node.right, node.left.property ?? node.left);
        this.visitAssignment(node, node.left, () => {
            this.visitPattern(node.left, node.operator !== "=");
            this.visitValue(node.right, node.left);
        });
    }

    UpdateExpression(node) {
        this.visitAssignment(node, node.argument, () => this.visitPattern(node.argument, true));
    }

    UnaryExpression(node) {
        if (node.operator === "delete")
            this.visitPattern(node.argument);
        else
            this.visit(node.argument);
    }

    VariableDeclarator(node) {
        if (node.init?.callee?.name === "require")
            return;
        if (node.init) {
            this.nameFunction(node.init, node.id);
            this.visitValue(node.init, node.id);
        }
        // An empty pattern declares nothing, and is allowed even in the header of a loop.
        const names = variablesOf(node.id).map(variable => variable.name);
        this.insert(node.end, `, {} = $lowbit.stored(0${this.copies(names)})`);
    }

    MemberExpression(node, isTarget) {
        if (node.computed)
            this.visitElement(node, isTarget, node.property);
        else if (node.property.name === "length")
            this.visitObject(node, isTarget);
        else
            this.visitObject(node, isTarget, "$lowbit.field", `, "${nameOf(node.property)}"`);
    }

    CallExpression(node, isTarget) {
        const {callee, arguments: [first, ...others]} = node;
        if (callee.type === "Super") {
            this.wrap(node, "$lowbit.stored", `, ${this.call}.values.this = this`,
                      () => this.visitChildren(node));
            return;
        }
        const method = callee.type === "MemberExpression" && !callee.computed ? callee.property.name
                                                                              : undefined;
        const hasFirst = first && first.type !== "SpreadElement";
        if (elementMethods.has(method) && hasFirst) {
            this.visitElement(callee, isTarget, first);
        } else {
            if (!method)
                this.visit(callee);
            else if (changingMethods.has(method))
                this.visitObject(callee, true);
            else
                this.visitObject(callee, false, "$lowbit.receiver");

            if (hasFirst && method === "assign")
                this.wrap(first, "$lowbit.target");
            else if (hasFirst && method === "set")
                this.wrap(first, "$lowbit.storeAt");
            else if (hasFirst && readingFunctions.has(method))
                this.wrap(first, "$lowbit.all");
            else
                this.visit(first);
        }
        others.forEach(argument => this.visit(argument));
    }

    NewExpression(node) {
        // A hook in the class's name would take the place of the class.
        for (const argument of node.arguments)
            if (readingFunctions.has(node.callee.name) && argument.type !== "SpreadElement")
                this.wrap(argument, "$lowbit.all");
            else
                this.visit(argument);
    }

    SpreadElement(node) { this.wrap(node.argument, "$lowbit.all"); }

    BinaryExpression(node) {
        this.visit(node.left);
        if (node.operator === "in")
            this.wrap(node.right, "$lowbit.all");
        else
            this.visit(node.right);
    }

    /** In a condition of several lines, each line is reported when the program reaches it. */
    LogicalExpression({left, right}) {
        const {line} = right.loc.start;
        this.visit(left);
        if (!this.isInBody || line === left.loc.end.line) {
            this.visit(right);
            return;
        }
        this.insert(right.start, `(${this.call}.reach(${line}), `);
        this.visit(right);
        this.insert(right.end, ")");
    }

    ParenthesizedExpression(node, isTarget) { this.visit(node.expression, isTarget); }

    Property(node) {
        if (node.computed)
            this.visit(node.key);
        else
            this.nameFunction(node.value, node.key);
        this.visit(node.value);
    }

    Identifier({name}) {
        const scope = this.scope.find(name);
        if (!scope.isGlobal && scope.routine !== this.routine)
            this.routine.captured.add(name);
    }

    ThisExpression() {
        let {routine} = this;
        if (routine.isArrow)
            routine.captured.add("this");
        while (routine.isArrow)
            routine = routine.outer;
        routine.usesThis = true;
    }

    /** A function without a name of its own takes the name of its variable or its property. */
    nameFunction(value, key) {
        if (value)
            value.givenName = nameOf(key);
    }
}

module.exports = {
    ExpressionHooks,
    nameOf
};
