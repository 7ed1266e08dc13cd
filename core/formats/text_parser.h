#pragma once

#include "core/formats/code_scanner.h"
#include "core/formats/record_builder.h"

namespace lowbit {

/// Turns lines of text into records, by handing each line to the reader for its kind.
class TextParser {
public:
    /// An eager parser releases a grid at its ninth row, without a look at what follows.
    TextParser(std::vector<Record>& output, bool eager);
    Q_DISABLE_COPY_MOVE(TextParser)
    ~TextParser() = default;

    /// Returns false once the input is closed, by `end` or by a limit.
    bool add(QStringView line, LineNumber number);
    void finish();

private:
    bool classify(QStringView original, LineNumber number);
    bool addPuzzleStrings(QStringView line, LineNumber number);
    void endGrids();

    RecordBuilder records_;
    GridAssembler grids_;
    CodeScanner code_;
    bool eager_;
    bool midText_ = false; ///< The last line was no bare puzzle, so a grid may be under way.
};

/// Whether the line is the `end` that closes a judge's input.
bool closesInput(QStringView line);

} // namespace lowbit
