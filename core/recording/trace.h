#pragma once

#include <QString>

#include <charconv>
#include <string_view>

namespace lowbit {

/// One line of a trace, from which the words are taken one after another. The manual's page "Write
/// a tracer" lists the events.
class TraceEvent {
public:
    enum class Kind : char {
        Call = 'c',
        Return = 'r',
        WholeBoard = 'g',
        Write = 'w',
        End = 'x',
        Restart = 'R',
        Line = 'l',
        Local = 'v',
        Global = 'G',
        Object = 'o',
        Read = 'a',
    };

    explicit TraceEvent(std::string_view line) : rest_(line) {
        kind_ = static_cast<Kind>(word().front());
    }

    Kind kind() const { return kind_; }
    bool hasWord() const { return !rest_.empty(); }
    /// Returns the next word. If the line has no more words, returns "?".
    std::string_view word() {
        const std::string_view first = rest_.substr(0, rest_.find(' '));
        rest_.remove_prefix(std::min(first.size() + 1, rest_.size()));
        return first.empty() ? "?" : first;
    }
    qint64 number() { return numberIn(word()); }
    QString text() { return decoded(word()); }

    /// Returns 0 if the word is not a number.
    static qint64 numberIn(std::string_view word) {
        qint64 value = 0;
        std::from_chars(word.data(), word.data() + word.size(), value);
        return value;
    }
    static QString decoded(std::string_view word) {
        return QString::fromUtf8(QByteArray(word.data(), std::ssize(word)).percentDecoded());
    }

private:
    std::string_view rest_;
    Kind kind_{};
};

/// Calls `take` for each event until it returns false. A last line without a line end is left out,
/// because the program was killed while it wrote that line.
template <typename Take>
void forEachEvent(std::string_view trace, Take take) {
    for (std::size_t end = 0; (end = trace.find('\n')) != std::string_view::npos;
         trace.remove_prefix(end + 1))
        if (!take(TraceEvent(trace.substr(0, end))))
            return;
}

} // namespace lowbit
