#pragma once

#include "app/cli/pipe.h"
#include "core/formats/reader.h"

#include <QFile>

namespace lowbit::cli {

/// Neighbouring records of one file.
struct Batch {
    std::vector<Record> records;
    /// In place of records, with Wanted::BareClues: puzzles that were each one line.
    std::vector<Grid> lines;
    bool startsOutput = false;
    QStringList complaints; ///< "FILE:LINE: cause"
    QStringList notes;      ///< What the reader took an ambiguous text for. These are no trouble.

    std::size_t size() const { return records.size() + lines.size(); }
    bool isUnreadable(std::size_t index) const { return lines.empty() && records[index].error; }
    Layout layoutOf(std::size_t index) const {
        return lines.empty() ? records[index].layout : Layout::Line;
    }
};

/// What a command reads of each puzzle. With less, it can answer a pipe sooner and a file faster.
enum class Wanted : std::uint8_t {
    WholeText, ///< Everything, and a note if the text holds more than its puzzles.
    Everything,
    Clues,
    BareClues, ///< It takes a batch's `lines` too.
};

/// The records of the files named, in turn, or of standard input.
class Input {
public:
    Input(QStringList files, ReadOptions options, Wanted wanted);

    /// Refills the batch with about `size` records, or fewer if a pipe has no more yet. Returns
    /// false at the end of all input.
    bool read(Batch& batch, std::size_t size);

private:
    bool openNext(Batch& batch);
    QStringList notesOnFile() const;

    QStringList waiting_;
    ReadOptions options_;
    Wanted wanted_;
    QString name_;
    QFile file_;
    std::optional<Pipe> pipe_;
    std::optional<Reader> reader_;
    bool typed_ = false;
    bool anyRecord_ = false;
    std::int64_t textLines_ = 0; ///< Comments and prose in this file that are no puzzle's title.
};

/// Opens the named file, or standard input for "-", or throws Failure.
void openForReading(QFile& file, const QString& name);
/// The clues of every puzzle in the file, as far as a suite goes. Any unreadable one throws
/// Failure.
std::vector<Grid> puzzlesIn(const QString& name, const ReadOptions& options);

} // namespace lowbit::cli
