// Replaces Lowbit's copy of a JavaScript solver with a version that calls the hooks in hooks.js.
//
//     node --expose-internals insert_hooks.js SOURCE
//
// The option gives access to Acorn, the parser that is part of Node.js. Every line of the solver
// keeps its number.
"use strict";

const acorn = require("internal/deps/acorn/acorn/dist/acorn");
const fs = require("fs");
const {StatementHooks} = require("./statement_hooks.js");

function parse(text) {
    const options =
        {ecmaVersion: "latest", locations: true, preserveParens: true, allowHashBang: true};
    try {
        return acorn.parse(text, {...options, allowReturnOutsideFunction: true});
    } catch {
        return acorn.parse(text, {...options, sourceType: "module"});
    }
}

const path = process.argv[2];
const text = fs.readFileSync(path, "utf8");
const hooks = new StatementHooks();
hooks.visit(parse(text));
fs.writeFileSync(path, hooks.insertedInto(text));
