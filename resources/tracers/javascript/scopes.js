// Finds out which declaration a name in the solver refers to.
"use strict";

/** Returns the nodes directly below a node of the syntax tree. */
function childrenOf(node) {
    return Object.values(node).flat().filter(child => typeof child?.type === "string");
}

/** Returns the names and the elements that a pattern such as `[a, {b}, c[0]]` assigns to. */
function targetsOf(pattern) {
    switch (pattern?.type) {
    case undefined:
        return [];
    case "ArrayPattern":
        return pattern.elements.flatMap(targetsOf);
    case "ObjectPattern":
        return pattern.properties.flatMap(property => targetsOf(property.value ?? property));
    case "AssignmentPattern":
        return targetsOf(pattern.left);
    case "RestElement":
        return targetsOf(pattern.argument);
    case "ParenthesizedExpression":
        return targetsOf(pattern.expression);
    case "VariableDeclaration":
        return pattern.declarations.flatMap(declarator => targetsOf(declarator.id));
    default:
        return [pattern];
    }
}

function variablesOf(pattern) {
    return targetsOf(pattern).filter(target => target.type === "Identifier");
}

/** Returns the variables that `var` declares anywhere in a function's body. */
function hoistedVariables(node) {
    if (node.type === "VariableDeclaration")
        return node.kind === "var" ? variablesOf(node) : [];
    return /Function|Class/.test(node.type) ? [] : childrenOf(node).flatMap(hoistedVariables);
}

/** Returns the variables that `let` and `const` declare directly in these statements. */
function blockVariables(statements) {
    return statements.map(statement => statement?.declaration ?? statement)
        .filter(node => node?.type === "VariableDeclaration" && node.kind !== "var")
        .flatMap(variablesOf);
}

/** A function of the solver, or the code outside all functions. */
class Routine {
    constructor(outer, isArrow) {
        this.outer = outer;
        this.isArrow = isArrow;
        this.depth = outer ? outer.depth + 1 : 0;
        /** The name of the constant that holds the running Call. */
        this.call = `$call${this.depth}`;
        /** The variables of the enclosing functions that this function uses. */
        this.captured = new Set();
        this.usesThis = false;
        /** The loops around the statement that is being visited, the innermost last. */
        this.loops = [];
        /** How many `try` statements with a `finally` block are around that statement. */
        this.finallyBlocks = 0;
    }
}

class Scope {
    constructor(outer, routine, variables) {
        this.outer = outer;
        this.routine = routine;
        /** Maps each name to the position of its declaration. */
        this.declared = new Map(variables.map(({name, start}) => [name, start]));
    }

    get isGlobal() { return !this.outer; }

    /** Returns the scope that declares the name. A name that is never declared is global. */
    find(name) { return this.isGlobal || this.declared.has(name) ? this : this.outer.find(name); }

    /** Returns the names of this scope that hide an earlier variable of the same function. */
    hidingNames() {
        return [...this.declared.keys()].filter(name => {
            const hidden = this.outer.find(name);
            return !hidden.isGlobal && hidden.routine === this.routine &&
                   hidden.declared.get(name) < this.declared.get(name);
        });
    }
}

module.exports = {
    Routine,
    Scope,
    blockVariables,
    childrenOf,
    hoistedVariables,
    targetsOf,
    variablesOf
};
