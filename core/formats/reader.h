#pragma once

// The Reader turns a text in any layout into records. To save a file, splice() writes the user's
// changes into the old text, and keeps the rest of that text as it was.
//
// A layout is a way to write a puzzle as text, and a record is the part of a file that holds one
// puzzle. The file's name is never used to choose the layout. Instead, each layout has a function
// that looks at the next lines and tries to read them.
//
//   bytes --> Lines --> TextParser --+-- 81 digits and dots (the fast path) --+
//                                    +-- layouts: Tokens -> Rows -> RawGrid --+--> RecordBuilder
//                                    +-- other boards: cells -> SizedGrid ----+          |
//                                    +-- titles, comments, .sdk sections -----+          |
//                                                                                        v
//   bytes <-- LineEditor <-- RecordEditor <-- splice() <-- Changes <-- Collection <-- Records
//
// splice() reads the changed records again with Detail::Parts, which records where each cell stands
// in the text. It replaces only the bytes of those cells, and then reads the result to check it.
//
//   Files                                    Job
//   lines, line_ends, traced_text            Decode the text, split it into lines, simplify them
//   text_parser, stray_digits                Decide what each line is, and report unread digits
//   layouts, layout_*, reading               Read each layout, and choose the layout that fits
//   token, row, grid_margins, grid_assembler Cut lines into cells, and join rows into a RawGrid
//   one_line, code_scanner, cell_list        Find cells in strings, programs, JSON and XML
//   other_boards, layout_sized_*             Read grids of other sizes, and jigsaws
//   written_cells, sized_grid, board_hints   Cut lines into cells, and work out the board
//   alphabets, regions, ksudoku_graph        Work out a board's symbols and regions
//   record_builder, open_record, heading     Make records, with their titles and progress
//   record_rules, variants                   Work out each record's rules
//   earlier_puzzles, remark                  Recognise solutions, and tell the user
//   sdk_reader, note_sections, board_header  Read the sections of a saved game
//   record, collection, changes              Hold what was read, and what has changed since
//   writer, list_writer, extra_text          Write a new text, and tell what that would lose
//   splice, *_editor, source_lines           Change the old text in place

#include "core/formats/read_options.h"
#include "core/formats/remark.h"

#include <QIODevice>

#include <memory>
#include <vector>

class QBuffer;

namespace lowbit {

class TextParser;

/// Reads files, pasted and dropped text, and standard input.
///
/// The text is read piece by piece, so memory use does not grow with its length. Text that looks
/// like a puzzle but cannot be read, such as a grid with eight rows, becomes a record with an
/// error, and reading goes on. Every input gives at least one record: an input without a puzzle
/// gives a record with an error.
class Reader {
public:
    /// The device must be open, and must outlive the reader.
    explicit Reader(QIODevice& device, const ReadOptions& options = {});
    explicit Reader(const QByteArray& bytes, const ReadOptions& options = {});
    Q_DISABLE_COPY_MOVE(Reader)
    ~Reader();

    /// Returns the next record, or nothing at the end.
    std::optional<Record> next();
    /// Replaces the contents of `records` with about the next `count` records, or with as many as a
    /// pipe has delivered so far. This is faster than next(). `records` is empty only at the end of
    /// the text.
    void nextBatch(std::vector<Record>& records, std::size_t count);
    /// Like nextBatch(), but gives only clues and is faster still. It stops before a record that is
    /// unreadable, not classic or not in Layout::Line. So `puzzles` may be empty although the text
    /// has not ended; call nextBatch() in that case.
    void nextLines(std::vector<classic::Grid>& puzzles, std::size_t count);
    /// Returns the messages for the user (see remark.h) about the text that has been read so far.
    const Remarks& remarks() const;

private:
    enum class State : std::uint8_t { NoRecordYet, HasRecords, Ended };

    void fill(std::size_t count);
    void advance();
    void dropTaken();

    Cancelled cancelled_;
    /// The parser's output. The first `taken_` records have already been given to the caller.
    std::vector<Record> ready_;
    std::size_t taken_ = 0;
    State state_ = State::NoRecordYet;
    std::unique_ptr<QBuffer> buffer_;
    std::unique_ptr<TextParser> parser_;
};

std::vector<Record> readAll(const QByteArray& bytes, const ReadOptions& options = {});

} // namespace lowbit
