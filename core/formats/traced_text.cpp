#include "core/formats/traced_text.h"

namespace lowbit {

void TracedText::append(QStringView characters, TextSpan source) {
    Q_ASSERT(std::ssize(sources_) == text_.size());
    text_ += characters;
    sources_.resize(static_cast<std::size_t>(text_.size()), source);
}

void TracedText::replace(const QRegularExpression& pattern, QStringView replacement) {
    TracedText result;
    qsizetype next = 0;
    const auto copyUpTo = [&](qsizetype end) {
        for (; next < end; ++next)
            result.append(QStringView(text_).sliced(next, 1), sourceOf({next, 1}));
    };
    for (const QRegularExpressionMatch& match : pattern.globalMatch(text_)) {
        copyUpTo(match.capturedStart());
        result.append(replacement, sourceOf({next, match.capturedLength()}));
        next = match.capturedEnd();
    }
    copyUpTo(text_.size());
    *this = std::move(result);
}

TextSpan TracedText::sourceOf(TextSpan span) const {
    Q_ASSERT(span.start >= 0 && span.end() <= text_.size());
    if (sources_.empty())
        return span;
    const auto at = [this](qsizetype index) { return sources_[static_cast<std::size_t>(index)]; };
    const qsizetype start =
        span.start < text_.size() ? at(span.start).start : sources_.back().end();
    return {start, span.size == 0 ? 0 : at(span.end() - 1).end() - start};
}

} // namespace lowbit
