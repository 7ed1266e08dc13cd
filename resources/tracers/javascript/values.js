// Looks into the solver's values without running any of its code, such as a getter or a proxy.
"use strict";

const fs = require("fs");
const {types} = require("util");

/** Maps a class's prototype to the functions that read the private fields of its objects. */
const privateFields = new WeakMap();
const isOwnPrototype = new WeakMap([[Object.prototype, true]]);
let solverText;

function dataOf(object, name) { return Object.getOwnPropertyDescriptor(object, name)?.value; }

/** Returns whether the object is a plain one, or belongs to a class that the solver defines. */
function isRecord(object) {
    const prototype = Object.getPrototypeOf(object);
    if (prototype === null)
        return true;
    if (!isOwnPrototype.has(prototype)) {
        solverText ??= fs.readFileSync(process.argv[1], "utf8");
        const maker = types.isProxy(prototype) ? undefined : dataOf(prototype, "constructor");
        isOwnPrototype.set(prototype,
                           typeof maker !== "function" ||
                               solverText.includes(Function.prototype.toString.call(maker)));
    }
    return isOwnPrototype.get(prototype);
}

const kinds = new WeakMap();

function findKind(object) {
    if (types.isProxy(object))
        return null;
    if (Array.isArray(object) || types.isTypedArray(object))
        return "list";
    if (types.isSet(object))
        return "set";
    if (types.isMap(object))
        return "map";
    return isRecord(object) ? "record" : null;
}

/** Returns "list", "set", "map" or "record", or null if the trace does not look into the value. */
function kindOf(value) {
    if (typeof value !== "object" || value === null)
        return null;
    let kind = kinds.get(value);
    if (kind === undefined)
        kinds.set(value, kind = findKind(value));
    return kind;
}

function privateFieldsOf(record) {
    const prototype = Object.getPrototypeOf(record);
    if (prototype === null || types.isProxy(prototype))
        return {};
    return {...privateFieldsOf(prototype), ...privateFields.get(prototype)};
}

function fieldOf(record, name) {
    return name[0] === "#" && !Object.hasOwn(record, name) ? privateFieldsOf(record)[name]?.(record)
                                                           : dataOf(record, name);
}

/** Returns the name and the value of each field that holds data. */
function fieldsOf(record) {
    return [...Object.keys(record), ...Object.keys(privateFieldsOf(record))]
        .map(name => [name, fieldOf(record, name)])
        .filter(([, value]) => value !== undefined && typeof value !== "function");
}

/** Returns an element of a text or of an object, or undefined if there is no such element. */
function elementOf(value, key) {
    switch (typeof value === "string" ? "list" : kindOf(value)) {
    case "list":
        return value[key];
    case "map":
        return Map.prototype.get.call(value, key);
    case "record":
        return fieldOf(value, key);
    default:
        return undefined;
    }
}

module.exports = {
    elementOf,
    fieldOf,
    fieldsOf,
    kindOf,
    privateFields
};
