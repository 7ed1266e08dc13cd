#pragma once

#include "core/formats/source_lines.h"

#include <map>

namespace lowbit {

/// Collects changes to the lines of a text. result() returns the text with these changes, and with
/// every other byte as it was. A line number always refers to the original text (the "source"),
/// even after lines have been inserted or removed.
class LineEditor {
public:
    explicit LineEditor(const QByteArray& source) : source_(source) {}

    /// The text before any change, as UTF-8.
    const QByteArray& source() const { return source_.bytes(); }
    bool has(LineNumber number) { return source_.has(number); }
    /// Returns the line with its changes, without its line end. A removed line is empty.
    QByteArray at(LineNumber number);

    /// Replaces the line's text, and keeps its line end.
    void replace(LineNumber number, const QByteArray& text);
    void remove(LineNumber number);
    /// Inserts whole lines above line `number`, after any lines that were inserted there earlier.
    /// The new lines get the same kind of line end as the source.
    void insertAbove(LineNumber number, const QByteArray& lines);
    /// Like insertAbove(), but inserts below line `number`. The new lines come before any lines
    /// that are inserted above the next line.
    void insertBelow(LineNumber number, const QByteArray& lines);

    QByteArray result();

private:
    /// All the changes at one line.
    struct Edit {
        QByteArray above;
        std::optional<QByteArray> text;
        bool removed = false;
        QByteArray below;
    };

    SourceLines source_;
    std::map<LineNumber, Edit> edits_;
};

} // namespace lowbit
