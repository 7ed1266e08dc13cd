#pragma once

#include "app/cli/pipe.h"
#include "core/formats/reader.h"

#include <QFile>

namespace lowbit::cli {

/// Consecutive puzzles from one file, which one thread handles together. A batch fills either
/// `records` or `lines`, never both.
struct Batch {
    std::vector<Record> records;
    /// The clues of classic puzzles that took one line each. This faster form is used only with
    /// Wanted::BareClues.
    std::vector<classic::Grid> lines;
    /// Whether no puzzle came before this batch.
    bool startsOutput = false;
    QString fileName;
    std::size_t earlierInFile = 0; ///< How many puzzles of the same file came before this batch.
    QStringList complaints;        ///< Errors, in the form "FILE:LINE: cause".
    /// Messages that say how ambiguous text in the file was understood. These messages do not
    /// affect the exit status.
    QStringList notes;

    std::size_t size() const { return records.size() + lines.size(); }
    bool isUnreadable(std::size_t index) const { return lines.empty() && records[index].error; }
    Givens givensOf(std::size_t index) const {
        return lines.empty() ? records[index].puzzle.position.givens() : Givens(lines[index]);
    }
    Layout layoutOf(std::size_t index) const {
        return lines.empty() ? records[index].layout : Layout::Line;
    }
};

/// How much of each puzzle a command needs, from most to least. If a command needs less, files are
/// read faster, and a puzzle that comes through a pipe is answered sooner.
enum class Wanted : std::uint8_t {
    /// Like Everything. In addition, the user is told if the file has comments or other text that
    /// belongs to no puzzle.
    WholeText,
    /// The clues and the player's progress.
    Everything,
    /// Only the clues, so a puzzle from a pipe is answered without waiting for more lines.
    Clues,
    BareClues, ///< Like Clues, and the command also accepts Batch::lines.
};

/// Reads batches from the named files in turn, or from standard input if there are none.
class Input {
public:
    Input(QStringList files, ReadOptions options, Wanted wanted);

    /// Replaces the contents of `batch` with about `size` puzzles. There are fewer at the end of a
    /// file, or if the input is a pipe and no more puzzles have arrived yet. Returns false at the
    /// end of all input.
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
    std::size_t readFromFile_ = 0;
    /// How many lines of this file are comments or other text, not counting the puzzles' titles.
    std::int64_t textLines_ = 0;
};

/// Opens the named file, or standard input for "-". Throws Failure if it cannot.
void openForReading(QFile& file, const QString& name);
/// Returns the clues of the puzzles in the file. It stops after Suite::mostPuzzles + 1 of them.
/// Throws Failure if a puzzle is unreadable.
std::vector<Grid> puzzlesIn(const QString& name, const ReadOptions& options);

/// Throws Failure if standard output is redirected to this file, which printing would then change.
void refuseOutputTo(const QString& path);

} // namespace lowbit::cli
