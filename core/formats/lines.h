#pragma once

#include "core/formats/read_options.h"
#include "core/formats/row.h"

#include <QTextStream>

#include <deque>
#include <memory>

namespace lowbit {

/// One line of a text.
class TextLine {
public:
    TextLine(const QString& original, LineNumber number) : TextLine(original, original, number) {}
    /// The line is a part of `text`, which it shares and does not copy.
    TextLine(QString text, QStringView line, LineNumber number)
        : text_(std::move(text)), original_(line), number_(number) {}

    LineNumber number() const { return number_; }
    QStringView original() const { return original_; }
    /// In its plain spelling, and without a forum's tags.
    const QString& plain() const;
    QStringView trimmed() const { return QStringView(plain()).trimmed(); }
    /// Its cells, if it looks like a row.
    const std::optional<Row>& row() const;
    bool hasLetterOrDigit() const;

private:
    QString text_;
    QStringView original_;
    LineNumber number_;
    mutable std::optional<QString> plain_;
    mutable std::shared_ptr<const std::optional<Row>> row_; ///< Apart, as it is large.
};

/// The lines that are still to be read, which a layout may look ahead in. They count from 0.
class Lines {
public:
    /// If a person is typing them, nothing is read before it is needed.
    Lines(QIODevice& device, const ReadOptions& options)
        : stream_(&device), typed_(options.typed), prompt_(options.prompt), only_(options.only) {}
    /// Just these.
    explicit Lines(std::deque<TextLine> lines) : ahead_(std::move(lines)), ended_(true) {}

    /// Null past the end. It stays valid until it is dropped.
    const TextLine* at(std::size_t offset) {
        while (offset >= ahead_.size() && !ended_)
            readMore();
        return offset < ahead_.size() ? &ahead_[offset] : nullptr;
    }
    /// The same, but it never waits for a person.
    const TextLine* peek(std::size_t offset) {
        return typed_ && offset >= ahead_.size() ? nullptr : at(offset);
    }
    /// The same, but null unless the line has already come, so it never waits at all.
    const TextLine* atHand(std::size_t offset) {
        while (offset >= ahead_.size() && rest_.size() > partialEnd_ && !ended_)
            readMore();
        return offset < ahead_.size() ? &ahead_[offset] : nullptr;
    }
    const TextLine& first() const { return ahead_.front(); }
    /// The line before the first, unless that was only glanced at.
    const TextLine& previous() const { return previous_; }
    /// At least one.
    void drop(std::size_t count);

    /// The first line, if it may be so long and can be had without making a TextLine of it.
    QStringView glance(qsizetype length) const {
        const bool fits = ahead_.empty() && unfinished_.isEmpty() && rest_.size() > length &&
                          rest_[length] == u'\n';
        return fits ? rest_.first(length) : QStringView();
    }
    /// Drops the line that glance() gave, and returns its number.
    LineNumber dropGlanced(QStringView line);

    /// Whether only empty lines have been dropped.
    bool isAtStart() const { return atStart_; }
    bool isTyped() const { return typed_; }
    /// Whether the next line has yet to come. Its writer may be waiting for an answer.
    bool wouldWait() const {
        return rest_.size() <= partialEnd_ && ahead_.empty() && !ended_ && stream_.atEnd();
    }
    /// Whether just so many lines have come, and their writer is owed a prompt answer.
    bool pausesAfter(std::size_t count) const {
        return prompt_ && ahead_.size() == count && rest_.isEmpty() && unfinished_.isEmpty() &&
               !ended_ && stream_.atEnd();
    }
    /// Whether the person has said that they are in this layout, which settles a doubt.
    bool areSaidToBe(QStringView keyword) const { return only_ == keyword; }
    /// Whether the text starts as an archive, a spreadsheet or the like does.
    bool isBinary() const { return binary_; }
    /// The line at which the text was cut off for being too long, or 0.
    LineNumber overlongLine() const { return overlongLine_; }

private:
    void readMore();
    void readChunk();

    QTextStream stream_;
    bool typed_ = false;
    bool prompt_ = false;
    QString only_;
    std::deque<TextLine> ahead_;
    QString chunk_;
    QStringView rest_;         ///< Of the chunk, with every line end made a line feed.
    qsizetype partialEnd_ = 0; ///< How much of the chunk follows its last line feed.
    TextLine previous_{{}, 0};
    QString unfinished_; ///< The start of a line whose end has not been read.
    LineNumber count_ = 0;
    LineNumber overlongLine_ = 0;
    bool atStart_ = true;
    bool afterReturn_ = false;
    bool ended_ = false;
    bool binary_ = false;
};

// What a trimmed line is in any layout.

/// Not every line that starts with '#' is a comment: it may number a puzzle, spell a blank, or be
/// GNOME Sudoku's code.
bool isComment(QStringView text);
/// The comment which says that the next grid is a puzzle of its own, whatever it looks like.
inline constexpr QStringView anotherPuzzle = u"# another puzzle";
inline bool announcesPuzzle(QStringView text) {
    return text.size() == anotherPuzzle.size() &&
           text.compare(anotherPuzzle, Qt::CaseInsensitive) == 0;
}
/// `key=value`
bool isSetting(QStringView text);
/// The `end` that closes a judge's input.
bool closesInput(QStringView text);
/// An .sdk section's name, a move or a setting that belongs to a puzzle.
bool isDirective(QStringView text);
/// A short title such as "Grid 01", which no layout needs to look at.
bool isPlainTitle(QStringView text);

} // namespace lowbit
