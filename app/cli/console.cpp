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

/// Writes UTF-8 at once, and returns whether it could.
bool writeTo(std::FILE* stream, QByteArrayView text) {
#ifdef _WIN32
    if (isTerminal(stream)) { // The C library would take each byte for a character.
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
        // The console outlives the program, so it gets its own code page back.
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
    DWORD mode = 0; // _isatty would take NUL for a terminal too.
    return GetConsoleMode(handleOf(stream), &mode) != 0;
#else
    return isatty(fileno(stream)) != 0;
#endif
}

bool isStandardOutput(int descriptor) {
    struct stat input{};
    struct stat output{};
    // Windows gives every file the number 0.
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
    for (QChar& character : visible) // A file's text must not steer the terminal.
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
