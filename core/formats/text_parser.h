#pragma once

#include "core/formats/read_options.h"
#include "core/formats/reading.h"
#include "core/formats/record_builder.h"
#include "core/formats/stray_digits.h"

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
    void finish();
    const Remarks& remarks() const { return records_.remarks(); }

private:
    std::optional<Grid> cluesOfBareLine(QStringView line) const;
    void addBareLine(const Grid& clues, LineNumber number);
    void lookPastEnd();
    Reading readCellsAndRegions();
    Reading readLayout();
    bool readAround(const TextLine& line);
    void readProse(const TextLine& line);
    bool skips(const TextLine& line);
    bool precedesPuzzleSection();
    std::optional<VariantSign> variantSignOf(const Reading& reading);
    void report(const std::optional<StrayDigits::Run>& run);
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
    StrayDigits strayDigits_;
    QString skippedName_;
    LineNumber skippedFrom_ = 0;
    std::int64_t skippedLines_ = 0;
    std::int64_t skippedRows_ = 0;
    /// Until a line of cells has come without them, the next may have regions below it.
    bool expectsRegions_ = true;
    bool inProgram_ = false; ///< There, `end` only ends a block.
};

} // namespace lowbit
