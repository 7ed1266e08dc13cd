// The file that receives the events, and the settings that Lowbit passes in the environment.
"use strict";

const fs = require("fs");
const {isMainThread} = require("worker_threads");

function setting(name) { return Number(process.env[`LOWBIT_TRACE_${name}`] || Infinity); }

const settings = {
    clues: process.env.LOWBIT_TRACE_CLUES ?? "",
    writes: setting("WRITES"),
    seconds: setting("SECONDS"),
    from: setting("FROM"),
    lines: setting("LINES"),
};

/** Returns the text as percent-encoded UTF-8. */
function encoded(text) {
    return text.replace(
        /[^\w.]+/g, run => Buffer.from(run).toString("hex").toUpperCase().replace(/../g, "%$&"));
}

class TraceFile {
    waiting = "";
    bufferSize = 1 << 16;
    descriptor = null;

    constructor() {
        // Only the first thread of the first process writes the trace.
        if (isMainThread && process.env.LOWBIT_TRACE)
            this.descriptor = fs.openSync(process.env.LOWBIT_TRACE, "w");
        delete process.env.LOWBIT_TRACE;
    }

    write(event) {
        this.waiting += `${event}\n`;
        if (this.waiting.length > this.bufferSize)
            this.flush();
    }

    flush() {
        if (this.descriptor !== null && this.waiting)
            fs.writeSync(this.descriptor, this.waiting);
        this.waiting = "";
    }

    /** Writes this last event. Later events are dropped. */
    close(event) {
        this.write(event);
        this.flush();
        this.descriptor = null;
    }
}

module.exports = {
    TraceFile,
    encoded,
    settings
};
