#pragma once

#include "core/formats/record.h"

#include <QRegularExpression>

namespace lowbit {

/// A line of text in which pieces can be replaced, and which remembers the position of each
/// character in the original line (the "source"). For example, after "[b]" is removed from "[b]53",
/// the "5" is at position 0, and its position in the source is 3.
class TracedText {
public:
    explicit TracedText(QString text = {}) : text_(std::move(text)) {}

    const QString& text() const { return text_; }
    /// Appends characters, and records the range `source` of the original line as the origin of
    /// each of them.
    void append(QStringView characters, TextSpan source);
    void replace(const QRegularExpression& pattern, QStringView replacement);
    /// Returns the place in the source that a span of text() came from.
    TextSpan sourceOf(TextSpan span) const;

private:
    QString text_;
    /// For each character, the range of the original line that it came from. The list is empty
    /// while the text is unchanged.
    std::vector<TextSpan> sources_;
};

} // namespace lowbit
