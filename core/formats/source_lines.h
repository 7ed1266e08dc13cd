#pragma once

#include "core/formats/record.h"

#include <QByteArray>

namespace lowbit {

/// Finds the bytes of a line in a file's contents, given the line's number. Lines are numbered from
/// 1, as in Record::lines. A text in UTF-16 is first converted to UTF-8.
///
/// The class keeps no table of line starts. It steps forwards or backwards from the line that was
/// requested last, so nearby lines are found fastest.
class SourceLines {
public:
    explicit SourceLines(const QByteArray& source);

    /// Returns the whole text, with its byte-order mark.
    const QByteArray& bytes() const { return bytes_; }
    bool has(LineNumber number) { return number >= 1 && startOf(number) < bytes_.size(); }
    /// Returns the line without its line end, or an empty view if there is no such line.
    QByteArrayView at(LineNumber number);
    /// Returns where the line starts in bytes(), or the size of bytes() if there is no such line.
    qsizetype startOf(LineNumber number);

private:
    QByteArray bytes_;
    qsizetype firstStart_;
    LineNumber number_ = 1;
    qsizetype start_; ///< Where the line `number_` starts.
};

/// What a line looks like, without regard to the lines around it.
enum class LineKind : std::uint8_t {
    Empty,
    Border,  ///< Punctuation that cannot be a row.
    Blanks,  ///< Punctuation that may be a border or an empty row.
    Comment, ///< A comment, or an .sdk field such as `#A` for the author.
    Setting, ///< `key=value`
    Text,
};

LineKind kindOfLine(QByteArrayView line);

/// Whether a line of this kind holds information, so that the user must be warned if it is lost.
constexpr bool isInformative(LineKind kind) {
    return kind == LineKind::Comment || kind == LineKind::Setting || kind == LineKind::Text;
}

} // namespace lowbit
