#pragma once

#include "core/program/source.h"

#include <QRegularExpression>

#include <vector>

namespace lowbit {

using SourceLines = std::vector<SourceLine>;

/// The blocks of a source, as its braces or its indentation show them. This needs no real parser.
/// The "parent" of a line is the header of the innermost block around that line.
class Outline {
public:
    explicit Outline(const Source& source);

    SourceLine size() const { return static_cast<SourceLine>(lines_.size() - 1); }
    /// Returns the line without its comment. Line 0, and a line past the end, are empty.
    const QString& text(SourceLine line) const { return lines_[line <= size() ? line : 0]; }
    SourceLine parentOf(SourceLine line) const { return parents_[line <= size() ? line : 0]; }
    bool mentions(SourceLine line, const QString& name) const;
    /// Returns the first line that mentions the name, which is usually its declaration.
    SourceLine firstMention(const QString& name) const;
    bool isLoop(SourceLine line) const;
    bool isCondition(SourceLine line) const;
    /// Returns whether the line is `header` itself, or lies in the block that `header` opens.
    bool isInside(SourceLine line, SourceLine header) const;
    /// Returns the loops around the line, innermost first. If the line is a loop, it comes first.
    SourceLines loopsAround(SourceLine line) const;
    /// Returns the line of the `if` that decides whether this line runs, or 0.
    SourceLine conditionOf(SourceLine line) const;

    /// Returns the first line of the statement that this line belongs to.
    SourceLine statementOf(SourceLine line) const;
    /// Returns the next line that holds code, or 0.
    SourceLine lineAfter(SourceLine line) const;
    /// Returns the name of the function that this line is the header of, or an empty text.
    QString functionAt(SourceLine line) const;
    /// Returns the header of the innermost function around the line, or 0.
    SourceLine functionAround(SourceLine line) const;
    /// Returns the lines at which the function with this header calls itself.
    SourceLines selfCallsIn(SourceLine header) const;
    /// Returns the names of the constants with this value, such as BOX in `const int BOX = 3;`.
    QStringList constantsFor(int value) const;

    static QStringList namesIn(const QString& code);

private:
    std::vector<QString> lines_;
    SourceLines parents_;
};

} // namespace lowbit
