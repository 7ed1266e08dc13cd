#pragma once

#include "core/formats/code_scanner.h"
#include "core/formats/record_builder.h"

namespace lowbit {

/// Turns lines of text into records, by handing each line to the reader for its kind.
class TextParser {
public:
    /// An eager parser releases a grid at its ninth row, without a look at what follows.
    TextParser(std::vector<Record>& output, bool eager, Detail detail);
    Q_DISABLE_COPY_MOVE(TextParser)
    ~TextParser() = default;

    /// Returns false once the input is closed, by `end` or by a limit.
    bool add(QStringView line, LineNumber number);
    void finish();

private:
    bool classify(QStringView original, LineNumber number);
    bool addPuzzleStrings(QStringView line, LineNumber number);
    bool skips(QStringView text, LineNumber number);
    void endGrids();

    RecordBuilder records_;
    GridAssembler grids_;
    CodeScanner code_;
    bool eager_;
    /// What is passed over in the .sdk section that is open.
    enum class Skipping : std::uint8_t {
        Nothing,
        Settings,
        Everything
    } skipping_ = Skipping::Nothing;
    std::int64_t skippedLines_ = 0;
    std::int64_t skippedRows_ = 0;
    bool midText_ = false; ///< The last line was no bare puzzle, so a grid may be under way.
};

/// Whether the trimmed line is a comment. Not every line that starts with '#' is one: it may number
/// a puzzle, or spell a blank.
bool isComment(QStringView text);

/// Whether the trimmed line has the form `key=value`.
bool isSetting(QStringView text);

/// Whether the line is the `end` that closes a judge's input.
bool closesInput(QStringView line);

} // namespace lowbit
