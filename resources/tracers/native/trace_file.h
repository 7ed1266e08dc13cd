#pragma once

#include <array>
#include <charconv>
#include <concepts>
#include <string>

namespace lowbit::tracer {

std::string percentEncoded(std::string_view text);

/// Writes the events to the trace's file.
class TraceFile {
public:
    explicit TraceFile(const char* path);

    /// Writes one event. Each word is a number, or a text that is encoded already.
    void write(char letter, const auto&... words) {
        buffer_ += letter;
        ((buffer_ += ' ', append(words)), ...);
        buffer_ += '\n';
        if (buffer_.size() > bufferSize)
            flush();
    }
    void flush();

private:
    static constexpr std::size_t bufferSize = 1 << 16;

    void append(std::string_view text) { buffer_ += text; }
    void append(std::integral auto number) {
        std::array<char, 24> digits;
        buffer_.append(digits.data(), std::to_chars(digits.begin(), digits.end(), number).ptr);
    }

    int descriptor_;
    std::string buffer_;
};

} // namespace lowbit::tracer
