#include "app/cli/pipe.h"

#ifdef _WIN32
#include <QDeadlineTimer>
#include <qt_windows.h>

#include <io.h>
#else
#include <poll.h>
#include <unistd.h>
#endif

#include <cerrno>
#include <utility>

namespace lowbit::cli {

bool Pipe::awaitBytes(int milliseconds) const {
    if (closed_)
        return false;
#ifdef _WIN32
    auto* handle = reinterpret_cast<HANDLE>(_get_osfhandle(descriptor_));
    for (const QDeadlineTimer deadline(milliseconds);;) {
        DWORD waiting = 0;
        if (!PeekNamedPipe(handle, nullptr, 0, nullptr, &waiting, nullptr) || waiting > 0)
            return true;
        if (deadline.hasExpired())
            return false;
        // A read of zero bytes blocks until data arrives. That is much faster than sleeping and
        // checking again: on Windows a sleep may last 15 ms, and a pipe holds only 4 KB, so the
        // writing program would spend most of its time waiting for us.
        char none = 0;
        if (!deadline.isForever() || !ReadFile(handle, &none, 0, &waiting, nullptr))
            Sleep(1);
    }
#else
    pollfd watched{descriptor_, POLLIN, 0};
    return poll(&watched, 1, milliseconds) != 0;
#endif
}

qint64 Pipe::readData(char* data, qint64 most) {
    if (most == 0 || !awaitBytes(0))
        return 0;
    qint64 count = ::read(descriptor_, data, static_cast<unsigned>(most));
    // A single first byte may be the start of a byte-order mark. The encoding can be detected
    // only from the whole mark, so wait for more bytes.
    if (std::exchange(atStart_, false) && count == 1 && most > 1 && awaitBytes(-1))
        count += readData(data + 1, most - 1);
    closed_ |= count == 0 || (count < 0 && errno != EINTR && errno != EAGAIN);
    return std::max<qint64>(count, 0);
}

} // namespace lowbit::cli
