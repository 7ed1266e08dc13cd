// Recognises the values that hold the puzzle, and reports how their cells change.
"use strict";

const {settings} = require("./trace_file.js");
const {elementOf, fieldsOf, kindOf} = require("./values.js");

const size = settings.clues.length === 256 ? 16 : 9;
/** The index of a symbol is its digit. */
const symbols = size > 9 ? ".ABCDEFGHIJKLMNOP" : ".123456789";
const firstCode = symbols.charCodeAt(1);
const cells = [...Array(size * size).keys()];

/** A layout gives, for each cell, the keys that lead from the board to that cell. */
function layoutsFrom(...keysOf) {
    return [0, 1].flatMap(
        first => keysOf.map(keys => cells.map(cell => keys(Math.floor(cell / size) + first,
                                                           cell % size + first, first))));
}

const indexedLayouts = layoutsFrom((row, column) => [row, column], (row, column) => [column, row],
                                   (row, column, first) => [size * (row - first) + column]);
const namedLayouts = layoutsFrom(
    (row, column, first) => ["ABCDEFGHIJKLMNOP"[row - first] + column],
    ...["", ",", "-", "_", " "].map(separator => (row, column) => [row + separator + column]));
const allLayouts = [...indexedLayouts, ...namedLayouts];

/** Returns the value's digit, or 0. `offset` is 1 if digits are stored as numbers from 0. */
function digitOf(value, offset) {
    if (typeof value === "string")
        value = value.length === 1 ? value.charCodeAt(0) : NaN;
    if (!Number.isInteger(value))
        return 0;
    const digit = value >= firstCode ? value - firstCode + 1 : value + offset;
    return digit >= 1 && digit <= size ? digit : 0;
}

function valueAt(root, keys) {
    let value = root;
    for (const key of keys)
        value = elementOf(value, key);
    return value;
}

class Boards {
    /** Maps a board's value, and each of its rows and cell objects, to the board. */
    owners = new WeakMap();
    count = 0;
    lastText = "";

    /** `report` receives an event's letter, the board, and the words after the line. */
    constructor(report) {
        this.report = report;
        this.clues = cells.map(cell => digitOf(settings.clues[cell], 0));
        this.clueCells = cells.filter(cell => this.clues[cell] !== 0);
    }

    /** Starts to follow the value if it is a new board. The same is done for a record's fields. */
    test(value) {
        if (typeof value === "string") {
            // A text has no identity, so the same text twice in a row counts as one board.
            if (value.length >= cells.length && value !== this.lastText &&
                this.find(value, indexedLayouts))
                this.lastText = value;
        } else if (this.testObject(value) === "record") {
            for (const [, field] of fieldsOf(value))
                this.testObject(field);
        }
    }

    /** Returns the kind of the object, unless the object belongs to a board. */
    testObject(value) {
        if (typeof value !== "object" || (Array.isArray(value) && value.length < size))
            return null;
        const kind = kindOf(value);
        if (kind === null || kind === "set" || this.owners.has(value))
            return null;
        return this.find(value, kind === "list" ? indexedLayouts : allLayouts) ? null : kind;
    }

    /** Reports what has changed since the program wrote into these objects. */
    update(objects) {
        let previous;
        for (const object of objects) {
            const board = this.owners.get(object);
            if (!board)
                this.test(object);
            else if (board !== previous)
                this.compare(board);
            previous = board;
        }
    }

    /** Reports an assignment that changed nothing, if it stored a digit in a cell. */
    reportUnchanged(object, key) {
        const board = this.owners.get(object);
        if (!board || typeof key === "object" || typeof key === "symbol")
            return;
        const cell = board.layout.findIndex(keys => {
            const path = board.field ? [...keys, board.field] : keys;
            return `${path.at(-1)}` === `${key}` &&
                   valueAt(board.root, path.slice(0, -1)) === object;
        });
        if (board.digits[cell] > 0)
            this.report("w", board, `${cell} ${board.digits[cell]}`);
    }

    find(root, layouts) {
        for (const layout of layouts) {
            const sample = valueAt(root, layout[this.clueCells[0] ?? cells.length - 1]);
            if (sample === undefined || typeof sample === "boolean")
                continue;
            const isRecord = kindOf(sample) === "record";
            for (const field of isRecord ? fieldsOf(sample).map(([name]) => name) : [null])
                for (const offset of [0, 1])
                    if (this.holdsClues(root, layout, field, offset)) {
                        this.follow({root, layout, field, offset, number: ++this.count});
                        return true;
                    }
        }
        return false;
    }

    holdsClues(root, layout, field, offset) {
        return this.clueCells.every(cell => {
            const value = valueAt(root, layout[cell]);
            return digitOf(field ? elementOf(value, field) : value, offset) === this.clues[cell];
        });
    }

    follow(board) {
        board.digits = this.read(board);
        this.reportAll(board);
    }

    compare(board) {
        const before = board.digits;
        board.digits = this.read(board);
        const changed = cells.filter(cell => board.digits[cell] !== before[cell]);
        if (changed.length === 1)
            this.report("w", board, `${changed[0]} ${board.digits[changed[0]]}`);
        else if (changed.length > 1)
            this.reportAll(board);
    }

    reportAll(board) {
        this.report("g", board, board.digits.map(digit => symbols[digit]).join(""));
    }

    /** Returns the digits. A row may have been replaced, so this also notes the owners. */
    read(board) {
        const own = value => {
            if (typeof value === "object" && value !== null && this.owners.get(value) !== board)
                this.owners.set(value, board);
            return value;
        };
        own(board.root);
        let row = board.root;
        let rowKey;
        return board.layout.map(keys => {
            if (keys.length === 2 && keys[0] !== rowKey)
                row = own(elementOf(board.root, rowKey = keys[0]));
            const value = own(elementOf(row, keys[keys.length - 1]));
            return digitOf(board.field ? elementOf(value, board.field) : value, board.offset);
        });
    }
}

module.exports = {Boards};
