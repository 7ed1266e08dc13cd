#pragma once

#include "core/formats/record.h"

#include <QByteArray>

namespace lowbit {

/// Copies a text line by line, with the reader's idea of a line.
class LineCopier {
public:
    explicit LineCopier(const QByteArray& source) : rest_(source), crlf_(source.contains("\r\n")) {
        output_.reserve(source.size());
    }

    bool atEnd() const { return rest_.isEmpty(); }
    QByteArrayView peek() const {
        qsizetype end = 0;
        while (end < rest_.size() && rest_[end] != '\n' && rest_[end] != '\r')
            ++end;
        return rest_.first(
            std::min(rest_.size(), end + (rest_.sliced(end).startsWith("\r\n") ? 2 : 1)));
    }
    QByteArrayView take() {
        const QByteArrayView line = peek();
        rest_ = rest_.sliced(line.size());
        ++next_;
        return line;
    }
    QByteArray takeThrough(LineNumber last) {
        QByteArray lines;
        while (next_ <= last && !atEnd())
            lines += take();
        return lines;
    }
    void copyLine() { output_ += take(); }
    void copyUpTo(LineNumber line) {
        while (next_ < line && !atEnd())
            copyLine();
    }
    /// Adds whole lines, with the source's line ends.
    void insert(QByteArray lines) {
        if (!output_.isEmpty() && !output_.endsWith('\n') && !output_.endsWith('\r'))
            lines.prepend('\n');
        output_ += crlf_ ? lines.replace("\r\n", "\n").replace("\n", "\r\n") : lines;
    }
    QByteArray finish() { return std::move(output_.append(rest_)); }

private:
    QByteArrayView rest_;
    QByteArray output_;
    LineNumber next_ = 1;
    bool crlf_;
};

} // namespace lowbit
