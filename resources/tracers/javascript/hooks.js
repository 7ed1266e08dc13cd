// The hooks that a solver calls once insert_hooks.js has changed it.
//
//     node --require ./hooks.js SOURCE
//
// A hook notes an object as a *target* before the program writes into it. At the next line, call or
// return, the recorder looks at the targets and writes what has changed.
"use strict";

const {Recorder} = require("./recorder.js");
const {settings} = require("./trace_file.js");
const {kindOf, privateFields} = require("./values.js");

const linesBetweenClockChecks = 1 << 14;
let linesUntilClockCheck = linesBetweenClockChecks;

/** One call of one of the solver's functions. */
class Call {
    caller = null;
    /** This is false once the call has returned, and while it waits or yields. */
    isOpen = false;
    isListed = false;
    /** The objects that the current line may have changed. */
    targets = [];
    /** The element that the current line assigns to, if there is any. */
    store = null;
    /** The values that the trace has shown for the variables. */
    shown = null;
    /** The `return` that is waiting for a `finally` block to end. */
    delayed = null;

    /**
     * `values` holds a copy of each variable. `outer` is the call in which the function was
     * defined, and `captured` names the variables of outer calls that the function uses.
     */
    constructor(name, line, values, outer, captured) {
        this.name = name;
        this.line = line;
        this.values = values;
        this.outer = outer;
        this.captured = captured;
    }

    variables() {
        if (!this.captured)
            return this.values;
        const variables = {...this.values};
        for (const name of this.captured.split(",")) {
            let owner = this;
            while (owner && !Object.hasOwn(owner.values, name))
                owner = owner.outer;
            if (owner)
                variables[name] = owner.values[name];
        }
        return variables;
    }

    /** Makes this call the current one. If it was not open, the current call becomes its caller. */
    resume(value) {
        if (!this.isOpen) {
            recorder.writeChanges();
            this.caller = recorder.current;
            this.isOpen = true;
        }
        recorder.current = this;
        if (recorder.details)
            recorder.list(this);
        return value;
    }

    reach(line) {
        if (recorder.current !== this)
            this.resume();
        if (this.targets.length > 0 || recorder.details)
            recorder.finishLine();
        this.line = line;
        if (recorder.details)
            recorder.writeLine();
        if (--linesUntilClockCheck === 0) {
            linesUntilClockCheck = linesBetweenClockChecks;
            recorder.checkTime();
        }
    }

    leave(result, line = this.line) {
        if (recorder.current !== this)
            this.resume();
        recorder.finishLine();
        this.line = line;
        if (this.isListed)
            recorder.writeReturn(result);
        this.isOpen = false;
        recorder.current = this.caller;
        return result;
    }

    pause(value) { return this.leave(value); }

    end(line) { this.leave(undefined, line); }

    leaveLater(result) {
        this.delayed = {result, line: this.line};
        return result;
    }

    finishFinally() {
        if (this.delayed)
            this.leave(this.delayed.result, this.delayed.line);
    }
}

const recorder = new Recorder(Object.assign(new Call("", 0, {}, null, ""), {shown: new Map()}));
/** The objects whose element the program is about to read, once it has worked out the key. */
const indexed = [];

function testForBoard(value) {
    if (typeof value === "object" || typeof value === "string")
        recorder.boards.test(value);
}

const hooks = {
    globals: recorder.globals,

    enter(name, line, values, outer, captured) {
        recorder.writeChanges();
        for (const parameter in values)
            if (parameter !== "this" || values.this !== recorder.current.values.this)
                testForBoard(values[parameter]);
        const call = new Call(name, line, values, outer, captured);
        call.resume();
        return call;
    },

    /** The program has assigned these values to variables. */
    stored(result, ...values) {
        for (const value of values)
            testForBoard(value);
        return result;
    },

    target(object) {
        const call = recorder.current;
        if (typeof object === "object") {
            testForBoard(object);
            call.targets.push(object);
        }
        return object;
    },

    /** The program is about to store a value under this key of the object. */
    store(object, key) {
        recorder.current.store = {object, key, boardEvents: recorder.boardEvents};
        return object;
    },

    storeAt(key) {
        hooks.store(recorder.current.targets.at(-1), key);
        return key;
    },

    of(object) {
        if (recorder.details && object !== null && object !== undefined)
            indexed.push(object);
        return object;
    },

    at(key) {
        recorder.details?.readElement(indexed.pop(), key);
        return key;
    },

    field(object, name) {
        recorder.details?.readField(object, name);
        return object;
    },

    all(object) {
        recorder.details?.readAll(object);
        return object;
    },

    /** The program calls a method of the object. A record's methods report their own reads. */
    receiver(object) {
        if (recorder.details && kindOf(object) !== "record")
            recorder.details.readAll(object);
        return object;
    },

    addPrivateFields(ownClass, readers) { privateFields.set(ownClass.prototype, readers); },
};
Object.defineProperty(globalThis, "$lowbit", {value: hooks});

// Lowbit runs the program a second time for the detailed events, so the random numbers must repeat.
let seed = 20260101;
Math.random = () => (seed = seed * 48271 % 0x7fffffff) / 0x7fffffff;

process.on("uncaughtExceptionMonitor", () => {
    if (process.listenerCount("uncaughtException") === 0) {
        recorder.writeChanges();
        recorder.end("crash");
    }
});
process.on("exit", () => {
    recorder.writeChanges();
    recorder.file.flush();
    recorder.file.bufferSize = 0; // The solver's own handlers of this event run afterwards.
});
if (settings.seconds < Infinity)
    setTimeout(() => recorder.stop("time"), settings.seconds * 1000).unref();
