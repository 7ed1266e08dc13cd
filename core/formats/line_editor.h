#pragma once

#include "core/formats/source_lines.h"

#include <map>

namespace lowbit {

/// Collects changes to a text's lines, and copies every other byte. Lines keep the numbers that
/// they have in the source.
class LineEditor {
public:
    explicit LineEditor(const QByteArray& source) : source_(source) {}

    /// The text before any change, as UTF-8.
    const QByteArray& source() const { return source_.bytes(); }
    bool has(LineNumber number) { return source_.has(number); }
    /// The line as it stands now, without its line end. A removed line is empty.
    QByteArray at(LineNumber number);

    /// The line keeps its line end.
    void replace(LineNumber number, const QByteArray& text);
    void remove(LineNumber number);
    /// Adds whole lines, which get the source's line ends, below those added there before.
    void insertAbove(LineNumber number, const QByteArray& lines);
    /// The same, but they come before any that are added above the next line.
    void insertBelow(LineNumber number, const QByteArray& lines);

    QByteArray result();

private:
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
