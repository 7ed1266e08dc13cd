#include "app/cli/console.h"

#include "app/cli/command.h"

#ifdef _WIN32
#include <qt_windows.h>

#include <fcntl.h>
#include <io.h>
#else
#include <unistd.h>
#endif

#include <cerrno>
#include <cstdlib>
#include <sys/stat.h>
#include <system_error>

namespace lowbit::cli {
namespace {

#ifdef _WIN32
HANDLE handleOf(std::FILE* stream) {
    return reinterpret_cast<HANDLE>(_get_osfhandle(_fileno(stream)));
}
#endif

/// Writes UTF-8 text and flushes it. Returns whether that succeeded.
bool writeTo(std::FILE* stream, QByteArrayView text) {
#ifdef _WIN32
    // A Windows console needs UTF-16. With fwrite(), it would show each byte of a UTF-8 character
    // as a separate character.
    if (isTerminal(stream)) {
        const QString wide = QString::fromUtf8(text);
        return WriteConsoleW(handleOf(stream), wide.utf16(), static_cast<DWORD>(wide.size()),
                             nullptr, nullptr) != 0;
    }
#endif
    const auto size = static_cast<std::size_t>(text.size());
    return std::fwrite(text.data(), 1, size, stream) == size && std::fflush(stream) == 0;
}

} // namespace

void prepareConsole() {
#ifdef _WIN32
    if (isTerminal(stdin)) {
        // The console stays open after this program ends, so its old code page (character encoding)
        // is restored at exit.
        static const UINT codePage = GetConsoleCP();
        std::atexit([] { SetConsoleCP(codePage); });
        SetConsoleCP(CP_UTF8);
    }
    for (std::FILE* stream : {stdin, stdout, stderr})
        if (!isTerminal(stream))
            _setmode(_fileno(stream), _O_BINARY);
#endif
}

bool isTerminal(std::FILE* stream) {
#ifdef _WIN32
    // _isatty() is not used, because it also reports the null device, NUL, as a terminal.
    DWORD mode = 0;
    return GetConsoleMode(handleOf(stream), &mode) != 0;
#else
    return isatty(fileno(stream)) != 0;
#endif
}

bool isStandardOutput(int descriptor) {
    struct stat input{};
    struct stat output{};
    // Two open files are the same file if their device and inode numbers are equal. Windows gives
    // every file the inode number 0, so that number is never counted as a match.
    return fstat(descriptor, &input) == 0 && fstat(fileno(stdout), &output) == 0 &&
           S_ISREG(input.st_mode) && input.st_ino != 0 && input.st_ino == output.st_ino &&
           input.st_dev == output.st_dev;
}

void print(QByteArrayView text) {
    if (!text.isEmpty() && !writeTo(stdout, text))
        throw Failure("cannot write the output: " +
                      QString::fromStdString(std::generic_category().message(errno)));
}

void complain(const QString& message) {
    QString visible = message;
    // Control characters from a file could act as commands to the terminal, so they are replaced.
    for (QChar& character : visible)
        if (character.category() == QChar::Other_Control && character != u'\n')
            character = QChar::ReplacementCharacter;
    writeTo(stderr, visible.toUtf8() + '\n');
}

void showProgress(const QString& text) {
    constexpr int width = 40;
    if (isTerminal(stderr) && !isTerminal(stdout))
        writeTo(stderr, '\r' + text.leftJustified(width).toUtf8() + '\r');
}

} // namespace lowbit::cli
