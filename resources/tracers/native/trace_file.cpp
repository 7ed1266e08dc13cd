#include "trace_file.h"

#include <fcntl.h>
#include <unistd.h>

namespace lowbit::tracer {

std::string percentEncoded(std::string_view text) {
    constexpr std::string_view hexDigits = "0123456789ABCDEF";
    std::string encoded;
    for (const char character : text) {
        const auto byte = static_cast<unsigned char>(character);
        if (byte > ' ' && byte <= '~' && byte != '%')
            encoded += character;
        else
            encoded += {'%', hexDigits[byte / 16], hexDigits[byte % 16]};
    }
    return encoded;
}

TraceFile::TraceFile(const char* path)
    : descriptor_(open(path, O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0600)) {}

void TraceFile::flush() {
    for (std::string_view rest = buffer_; !rest.empty();) {
        const ssize_t written = ::write(descriptor_, rest.data(), rest.size());
        if (written <= 0)
            break;
        rest.remove_prefix(static_cast<std::size_t>(written));
    }
    buffer_.clear();
}

} // namespace lowbit::tracer
