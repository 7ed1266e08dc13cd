#include "app/cli/console.h"

#include "app/cli/command.h"

#ifdef _WIN32
#include <fcntl.h>
#include <io.h>
#include <windows.h>
#else
#include <unistd.h>
#endif

#include <cerrno>
#include <iostream>
#include <system_error>

namespace lowbit::cli {

void prepareConsole() {
#ifdef _WIN32
    SetConsoleCP(CP_UTF8);
    SetConsoleOutputCP(CP_UTF8);
    for (std::FILE* stream : {stdin, stdout})
        if (!isTerminal(stream))
            _setmode(_fileno(stream), _O_BINARY);
#endif
}

bool isTerminal(std::FILE* stream) {
    return isatty(fileno(stream)) != 0;
}

void print(QByteArrayView text) {
    const auto size = static_cast<std::size_t>(text.size());
    if (size > 0 && (std::fwrite(text.data(), 1, size, stdout) != size || std::fflush(stdout) != 0))
        throw Failure("cannot write the output: " +
                      QString::fromStdString(std::generic_category().message(errno)));
}

void complain(const QString& message) {
    QString visible = message;
    for (QChar& character : visible) // A file's text must not steer the terminal.
        if (character.category() == QChar::Other_Control && character != u'\n')
            character = QChar::ReplacementCharacter;
    std::cerr << visible.toStdString() + '\n';
}

void showProgress(const QString& text) {
    constexpr int width = 40;
    if (isTerminal(stderr) && !isTerminal(stdout))
        std::cerr << '\r' + text.leftJustified(width).toStdString() + '\r';
}

} // namespace lowbit::cli
