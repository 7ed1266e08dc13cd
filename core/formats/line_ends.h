#pragma once

// These functions split a text into lines. A line ends at "\n", at "\r\n" or at a lone "\r". The
// code that reads a file works on characters, and the code that saves changes works on bytes. Both
// use these functions, so that they agree on the line numbers.

#include <QChar>

#include <algorithm>

namespace lowbit {

constexpr bool isLineEnd(QChar character) {
    // The first test rules out nearly every character.
    return character <= u'\r' && (character == u'\n' || character == u'\r');
}

/// Returns the first line, without its line end. `View` is QStringView or QByteArrayView.
template <typename View>
View firstLineOf(View text) {
    // Most lines are so short that this loop is faster than a call to indexOf().
    return View(text.begin(), std::find_if(text.begin(), text.end(),
                                           [](auto one) { return isLineEnd(QChar(one)); }));
}

/// Returns the text from its second line onwards. `size` is the length of the first line, without
/// its line end.
template <typename View>
View afterLine(View text, qsizetype size) {
    const bool isPair =
        size + 1 < text.size() && QChar(text[size]) == u'\r' && QChar(text[size + 1]) == u'\n';
    return text.sliced(std::min(text.size(), size + (isPair ? 2 : 1)));
}

} // namespace lowbit
