#pragma once

#include "core/formats/read_options.h"
#include "core/formats/reading.h"
#include "core/formats/record_builder.h"

namespace lowbit {

/// Goes through a text and gives each line to one owner: a layout's reading, an .sdk section, a
/// comment or a title.
class TextParser {
public:
    TextParser(QIODevice& device, const ReadOptions& options, std::vector<Record>& output);

    /// Reads on, or gives a record out. Returns false once the text is over, with all its records
    /// out.
    bool advance();
    /// Reads the next line if it is at hand, and is a puzzle of which there is nothing to tell but
    /// its clues. They are appended, and no record is made. Returns whether it did.
    bool takeBareLine(std::vector<Grid>& puzzles);
    /// Whether reading on would mean waiting for the device.
    bool wouldWait() const { return lines_.wouldWait(); }
    /// Releases the record that was waiting for whatever might follow it.
    void finish() { records_.finish(); }

private:
    std::optional<Grid> cluesOfBareLine(QStringView line) const;
    void addBareLine(const Grid& clues, LineNumber number);
    bool readAround(const TextLine& line);
    void readProse(const TextLine& line);
    bool skips(const TextLine& line);
    bool precedesPuzzleSection();
    bool accept(Reading reading);
    void pass(LineRole role);

    Lines lines_;
    ReadOptions options_;
    RecordBuilder records_;
    std::function<Reading(Lines&)> sequel_;
    /// What is passed over in the .sdk section that is open.
    enum class Skipping : std::uint8_t {
        Nothing,
        Settings,
        Everything
    } skipping_ = Skipping::Nothing;
    std::int64_t skippedLines_ = 0;
    std::int64_t skippedRows_ = 0;
    bool inProgram_ = false; ///< There, `end` only ends a block.
};

} // namespace lowbit
