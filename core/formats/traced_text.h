#pragma once

#include "core/formats/record.h"

#include <QRegularExpression>

namespace lowbit {

/// A line that remembers where each of its characters came from, while pieces of it are replaced.
/// For example, after "[b]" is removed from "[b]53", the source of the "5" starts at 3.
class TracedText {
public:
    explicit TracedText(QString text = {}) : text_(std::move(text)) {}

    const QString& text() const { return text_; }
    /// Appends characters that all came from `source`.
    void append(QStringView characters, TextSpan source);
    void replace(const QRegularExpression& pattern, QStringView replacement);
    /// Returns the place in the source that a span of text() came from.
    TextSpan sourceOf(TextSpan span) const;

private:
    QString text_;
    /// The source of each character. It is empty while the text is unchanged.
    std::vector<TextSpan> sources_;
};

} // namespace lowbit
