#pragma once

#include "core/formats/record.h"

#include <QByteArray>

namespace lowbit {

/// A text's lines by number, with the reader's idea of a line. UTF-16 becomes UTF-8.
///
/// It keeps no index, so a line takes time in proportion to its distance from the last one used.
class SourceLines {
public:
    explicit SourceLines(const QByteArray& source);

    /// All of it, byte-order mark included.
    const QByteArray& bytes() const { return bytes_; }
    bool has(LineNumber number) { return number >= 1 && startOf(number) < bytes_.size(); }
    /// Without its line end. It is empty if there is no such line.
    QByteArrayView at(LineNumber number);
    /// Where the line starts in bytes(), or their size if the text has ended before it.
    qsizetype startOf(LineNumber number);

private:
    bool endsLine(qsizetype at) const { return bytes_[at] == '\n' || bytes_[at] == '\r'; }
    qsizetype endOfLine() const;

    QByteArray bytes_;
    qsizetype firstStart_;
    LineNumber number_ = 1;
    qsizetype start_; ///< Of line number_.
};

/// What a line looks like, taken alone.
enum class LineKind : std::uint8_t {
    Empty,
    Border,  ///< Punctuation that cannot be a row.
    Blanks,  ///< Punctuation that may be a border or an empty row.
    Comment, ///< SadMan's header fields too.
    Setting, ///< `key=value`
    Text,
};

LineKind kindOfLine(QByteArrayView line);

/// Whether a line of this kind says anything that a person would miss.
constexpr bool isInformative(LineKind kind) {
    return kind == LineKind::Comment || kind == LineKind::Setting || kind == LineKind::Text;
}

} // namespace lowbit
