// Decides which events to write, and stops the program at a limit.
"use strict";

const {Boards} = require("./boards.js");
const {Details} = require("./details.js");
const {TraceFile, encoded, settings} = require("./trace_file.js");

class Recorder {
    file = new TraceFile();
    boards = new Boards((...event) => this.writeBoardEvent(...event));
    /** This is null until the detailed events begin. */
    details = null;
    /** The latest values of the global variables, and the values that the trace has shown. */
    globals = {};
    shownGlobals = new Map();
    /** The calls whose `c` event is written and whose `r` event is not, the outermost first. */
    listed = [];
    boardEvents = 0;
    lines = 0;

    /** `outside` is a Call that stands for Node.js itself. */
    constructor(outside) {
        this.current = outside;
        outside.isListed = true;
        this.listed.push(outside);
        if (settings.from === 0)
            this.beginDetails();
    }

    /** Writes the `r` and `c` events that make the call the innermost one in the trace. */
    list(call) {
        if (this.listed[this.listed.length - 1] === call)
            return;
        const missing = [];
        for (; !call.isListed; call = call.caller)
            missing.push(call);
        while (this.listed.at(-1) !== call) // An exception has ended these calls.
            this.unlist("?");
        for (const callee of missing.reverse()) {
            callee.shown = this.details && new Map();
            const variables = this.details?.changes("v", callee.variables(), callee.shown) ?? [];
            this.file.write(`c ${callee.caller.line} ${encoded(callee.name)}`);
            this.listed.push(callee);
            callee.isListed = true;
            variables.forEach(event => this.file.write(event));
        }
    }

    unlist(result) {
        const call = this.listed.pop();
        call.isListed = false;
        this.file.write(`r ${call.line} ${result}`);
    }

    /** Writes what the current line has changed so far. */
    writeChanges() {
        const call = this.current;
        if (call.targets.length > 0)
            this.boards.update(call.targets);
        if (!this.details)
            return;
        this.list(call);
        call.targets.forEach(object => this.details.update(object));
        this.writeVariables("G", this.globals, this.shownGlobals);
        this.writeVariables("v", call.variables(), call.shown);
    }

    finishLine() {
        const call = this.current;
        this.writeChanges();
        if (call.store?.boardEvents === this.boardEvents)
            this.boards.reportUnchanged(call.store.object, call.store.key);
        call.store = null;
        call.targets.length = 0;
    }

    writeVariables(letter, values, shown) {
        this.details.changes(letter, values, shown).forEach(event => this.file.write(event));
    }

    writeLine() {
        if (this.lines++ >= settings.lines)
            this.stop("lines");
        this.file.write(`l ${this.current.line}`);
    }

    writeReturn(result) {
        this.list(this.current);
        // Without the detailed events, the trace has no numbers for objects.
        const isObject = typeof result === "object" && result !== null;
        this.unlist(this.details ? this.details.word(result)
                    : isObject   ? "?"
                                 : new Details(this.file).word(result));
    }

    writeBoardEvent(letter, board, words) {
        this.list(this.current);
        this.file.write(`${letter} ${board.number} ${this.current.line} ${words}`);
        // Lowbit may kill a program as soon as it has printed its answer.
        if (!board.digits.includes(0))
            this.file.flush();
        if (++this.boardEvents >= settings.writes)
            this.stop("writes");
        if (this.boardEvents === settings.from)
            this.beginDetails();
    }

    beginDetails() {
        this.details = new Details(this.file);
        this.file.write("R");
        this.writeVariables("G", this.globals, this.shownGlobals);
        for (const call of this.listed.splice(1))
            call.isListed = false;
        this.list(this.current);
    }

    checkTime() {
        this.file.flush();
        if (process.uptime() >= settings.seconds)
            this.stop("time");
    }

    end(reason) {
        this.list(this.current);
        this.file.close(`x ${this.current.line} ${reason}`);
    }

    stop(reason) {
        this.end(reason);
        process.removeAllListeners("exit");
        process.exit(0);
    }
}

module.exports = {Recorder};
