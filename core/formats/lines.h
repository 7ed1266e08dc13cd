#pragma once

#include "core/formats/line_ends.h"
#include "core/formats/read_options.h"
#include "core/formats/regions.h"
#include "core/formats/row.h"
#include "core/formats/traced_text.h"

#include <QIODevice>
#include <QTextStream>

#include <deque>
#include <memory>

namespace lowbit {

/// One line of a text. The results of plain() and row() are computed on first use, and then kept.
class TextLine {
public:
    TextLine(const QString& original, LineNumber number) : TextLine(original, original, number) {}
    /// `line` is a view into `text`, which is shared and not copied.
    TextLine(QString text, QStringView line, LineNumber number)
        : text_(std::move(text)), original_(line), number_(number) {}

    LineNumber number() const { return number_; }
    QStringView original() const { return original_; }
    /// Returns the line with special characters replaced by ASCII (see plainSpelling() in token.h),
    /// and without formatting tags such as `[code]`.
    const QString& plain() const;
    QStringView trimmed() const { return QStringView(plain()).trimmed(); }
    /// Returns the line's cells, if it looks like a row.
    const std::optional<Row>& row() const;
    bool hasLetterOrDigit() const;

private:
    QString text_;
    QStringView original_;
    LineNumber number_;
    mutable std::optional<QString> plain_;
    /// The result of row(). It is on the heap, to keep a TextLine small.
    mutable std::shared_ptr<const std::optional<Row>> row_;
};

/// Returns the same text as TextLine::plain() for a line of UTF-8. The result also records which
/// bytes each character came from.
TracedText plainLineOf(QByteArrayView bytes);

/// The lines that are still to be read. The function that reads a layout can look at later lines
/// without consuming them. It names a line by its offset, and offset 0 is the next line.
class Lines {
public:
    /// Reads from the device. If ReadOptions::typed is set, the device is read one line at a time,
    /// and only when that line is needed.
    Lines(QIODevice& device, const ReadOptions& options)
        : stream_(&device), typed_(options.typed), answersAtOnce_(options.answersAtOnce),
          detail_(options.detail), only_(options.only) {}
    /// Holds the given lines and no others.
    explicit Lines(std::deque<TextLine> lines) : ahead_(std::move(lines)), state_(State::Ended) {}

    /// Returns the line at this offset, and waits for it to arrive if necessary. Returns null past
    /// the end of the text. The pointer is valid until drop() moves past the line.
    const TextLine* at(std::size_t offset) {
        while (offset >= ahead_.size() && isOpen())
            readMore();
        return offset < ahead_.size() ? &ahead_[offset] : nullptr;
    }
    /// Like at(), but returns null instead of waiting for a person to type the line.
    const TextLine* peek(std::size_t offset) {
        return typed_ && offset >= ahead_.size() ? nullptr : at(offset);
    }
    /// Like at(), but returns null instead of waiting for any input.
    const TextLine* ifArrived(std::size_t offset) {
        while (offset >= ahead_.size() && isOpen() &&
               (rest_.size() > partialEnd_ || (!typed_ && !stream_.device()->isSequential())))
            readMore();
        return offset < ahead_.size() ? &ahead_[offset] : nullptr;
    }
    const TextLine& first() const { return ahead_.front(); }
    /// Returns the line that was dropped last. It is empty after dropRawLine().
    const TextLine& previous() const { return previous_; }
    /// Moves past `count` lines. `count` must be at least 1, and the lines must have been fetched
    /// already, for example by at().
    void drop(std::size_t count);

    /// A faster alternative to at(0) that creates no TextLine. Returns the next 81 characters if a
    /// line end follows them, and no region map can follow that. Otherwise returns an empty view.
    /// The caller must check that these characters contain no line end themselves.
    QStringView rawLine() const {
        constexpr qsizetype length = classic::cellCount;
        const bool fits = ahead_.empty() && unfinished_.isEmpty() && rest_.size() > length &&
                          isLineEnd(rest_[length]) && !mayBeRegions(afterLine(rest_, length));
        return fits ? rest_.first(length) : QStringView();
    }
    /// Whether the line below first() may be the region map of a 9 by 9 jigsaw. This quick test
    /// creates no TextLine.
    bool mayHaveRegionsBelow() const {
        return mayBeRegions(ahead_.size() > 1 ? ahead_[1].original() : rest_);
    }
    /// Drops the line that rawLine() returned, and returns its number.
    LineNumber dropRawLine(QStringView line);

    /// Whether the text before the next line is empty, or consists of empty lines.
    bool isAtStart() const { return atStart_; }
    bool isTyped() const { return typed_; }
    /// Whether the next line has not arrived yet. The program that writes to the pipe may be
    /// waiting for our answer before it sends more.
    bool wouldWait() const {
        return rest_.size() <= partialEnd_ && ahead_.empty() && isOpen() && stream_.atEnd();
    }
    /// Whether exactly `count` more lines have arrived, and nothing after them yet. It is always
    /// false unless ReadOptions::answersAtOnce is set.
    bool pausesAfter(std::size_t count) const {
        return answersAtOnce_ && ahead_.size() == count && rest_.isEmpty() &&
               unfinished_.isEmpty() && isOpen() && stream_.atEnd();
    }
    /// Whether the user asked for this layout. If so, an ambiguous text is read in this layout.
    bool isLayoutRequested(QStringView keyword) const { return only_ == keyword; }
    /// Whether each grid must record the position of each cell in its line (see Part::spans in
    /// record.h).
    bool wantsSpans() const { return detail_ == Detail::Parts; }
    /// Returns an error if reading stopped early, because the input is binary data or has a line
    /// that is too long. Otherwise returns nothing.
    std::optional<ReadError> error() const;

private:
    enum class State : std::uint8_t { Open, Ended, Binary, LineTooLong };

    /// The text may be too short to tell, because the rest of it has not been read yet.
    static bool mayBeRegions(QStringView text) {
        return text.size() < qsizetype{classic::cellCount} || mayStartWithRegions(text);
    }
    bool isOpen() const { return state_ == State::Open; }
    void readMore();
    void readChunk();

    QTextStream stream_;
    bool typed_ = false;
    bool answersAtOnce_ = false;
    Detail detail_ = Detail::Puzzles;
    QString only_;
    std::deque<TextLine> ahead_;
    QString chunk_;
    /// The part of `chunk_`, the block of text that was read last, that is not split into lines
    /// yet.
    QStringView rest_;
    qsizetype partialEnd_ = 0; ///< How many characters follow the chunk's last line end.
    TextLine previous_{{}, 0};
    QString unfinished_; ///< The start of a line whose end has not been read.
    LineNumber count_ = 0;
    bool atStart_ = true;
    bool afterReturn_ = false;
    State state_ = State::Open;
};

inline bool equalsAnyCase(QStringView text, QStringView other) {
    return text.size() == other.size() && text.compare(other, Qt::CaseInsensitive) == 0;
}

// The functions below take a trimmed line, and apply to every layout.

/// Whether the line is a comment, which starts with "//" or '#'. Not every line that starts with
/// '#' is a comment. The '#' may also come before a puzzle's number, stand for a blank, or start a
/// puzzle copied from GNOME Sudoku (see gnomeCode() in one_line.h).
bool isComment(QStringView text);
/// In a puzzle file, this line says that the next grid is a new puzzle, even if it looks like a
/// solution.
inline constexpr QStringView anotherPuzzle = u"# another puzzle";
inline bool announcesPuzzle(QStringView text) {
    return equalsAnyCase(text, anotherPuzzle);
}
/// Whether the line has the form `key=value`.
bool isSetting(QStringView text);
/// Whether the line is the word `end`, which marks the end of the input in programming contests.
bool closesInput(QStringView text);
/// Whether the line is a short title such as "Grid 01" or "16x16". Such a line cannot start a
/// puzzle, so the layouts need not be tried on it.
bool isPlainTitle(QStringView text);

} // namespace lowbit
