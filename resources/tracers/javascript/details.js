// Writes the detailed events about variables and objects.
"use strict";

const {encoded} = require("./trace_file.js");
const {fieldOf, fieldsOf, kindOf} = require("./values.js");

/** A flat board of 16 by 16 must fit, even with a spare row and column. */
const mostElements = 300;
const mostReferences = 5;

function firstOf(iterator) {
    const elements = [];
    for (const element of iterator)
        if (elements.push(element) === mostElements)
            break;
    return elements;
}

class Details {
    /** Maps each object that the trace has mentioned to its number and its latest `o` event. */
    objects = new WeakMap();
    count = 0;

    constructor(file) { this.file = file; }

    /** Returns a VALUE of the trace. If the value is a new object, its `o` event is written. */
    word(value, distance = 0) {
        if (value === null || value === undefined)
            return "null";
        if (typeof value === "string")
            return `'${encoded(value.slice(0, mostElements))}`;
        if (typeof value === "number")
            return Number.isSafeInteger(value) ? `${value}` : `?${encoded(`${value}`)}`;
        if (typeof value === "boolean" || typeof value === "bigint")
            return `${value}`;
        if (!kindOf(value))
            return `?${typeof value}`;

        if (!this.objects.has(value))
            this.objects.set(value, {number: ++this.count, event: null});
        const known = this.objects.get(value);
        if (known.event === null && distance <= mostReferences) {
            known.event = ""; // The object may refer to itself.
            this.update(value, distance);
        }
        return `@${known.number}`;
    }

    /** Writes an `o` event if the trace has mentioned the object, and the object has changed. */
    update(object, distance = 0) {
        const known = this.objects.get(object);
        if (!known)
            return;
        const kind = kindOf(object);
        const words = this.contents(object, kind, value => this.word(value, distance + 1));
        const event = ["o", known.number, kind, ...words].join(" ");
        if (event !== known.event)
            this.file.write(event);
        known.event = event;
    }

    contents(object, kind, word) {
        switch (kind) {
        case "list":
            return firstOf(Array.prototype.values.call(object)).map(word);
        case "set":
            return firstOf(Set.prototype.values.call(object)).map(word);
        case "map":
            return firstOf(Map.prototype.entries.call(object)).flat().map(word);
        default:
            return firstOf(fieldsOf(object))
                .flatMap(([name, value]) => [encoded(name) || "%20", word(value)]);
        }
    }

    /** Returns the events for the variables that differ from `shown`, and updates `shown`. */
    changes(letter, values, shown) {
        const events = [];
        for (const name of Object.keys(values)) {
            const value = values[name];
            if (typeof value === "function" ||
                (shown.has(name) && Object.is(shown.get(name), value)))
                continue;
            this.update(value); // The initial values of fields are assigned without any hook.
            events.push(`${letter} ${encoded(name)} ${this.word(value)}`);
            shown.set(name, value);
        }
        return events;
    }

    readAll(object) {
        if (kindOf(object))
            this.file.write(`a ${this.word(object).slice(1)}`);
    }

    readElement(object, key) {
        const kind = kindOf(object);
        if (kind !== "map" && typeof key !== "number" && typeof key !== "string")
            return;
        if (kind === "list")
            key = Number(key);
        else if (kind === "record")
            key = `${key}`;
        if (kind && !Number.isNaN(key))
            this.file.write(`a ${this.word(object).slice(1)} ${this.word(key)}`);
    }

    readField(object, name) {
        if (kindOf(object) === "record" && typeof fieldOf(object, name) !== "function")
            this.readElement(object, name);
    }
}

module.exports = {Details};
