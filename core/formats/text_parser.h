#pragma once

#include "core/formats/reading.h"
#include "core/formats/record_builder.h"
#include "core/formats/stray_digits.h"

namespace lowbit {

/// Goes through a text and passes each line to exactly one of these: a layout, the SdkReader, or
/// the RecordBuilder, which gets the comments and titles.
class TextParser {
public:
    TextParser(QIODevice& device, const ReadOptions& options, std::vector<Record>& output);

    /// Reads one or more lines, or outputs a record. Returns false at the end; then call finish().
    bool advance();
    /// If the next line has arrived and holds nothing but a puzzle's clues, appends the clues to
    /// `puzzles`, makes no record and returns true.
    bool takeBareLine(std::vector<Grid>& puzzles);
    /// Whether reading on would mean waiting for the device.
    bool wouldWait() const { return lines_.wouldWait(); }
    /// Outputs the last record, which was kept in case more lines belonged to it.
    void finish();
    const Remarks& remarks() { return records_.remarks(); }

private:
    std::optional<Grid> cluesOfBareLine(QStringView line);
    void addBareLine(const Grid& clues, LineNumber number);
    void lookPastEnd();
    Reading readCellsAndRegions();
    Reading readLayout();
    bool readCommentOrSection(const TextLine& line);
    void readProse(const TextLine& line);
    std::optional<VariantSign> variantSignOf(const Reading& reading);
    void report(const std::optional<StrayDigits::Run>& run);
    bool accept(Reading reading);
    void dropLine(LineRole role);

    Lines lines_;
    ReadOptions options_;
    RecordBuilder records_;
    std::function<Reading(Lines&)> continuation_;
    StrayDigits strayDigits_;
    /// Whether to look for a jigsaw's regions below a line of cells. It becomes false at the first
    /// line of cells that has no regions below it.
    bool expectsRegions_ = true;
    bool inProgram_ = false; ///< In a program, `end` does not close the input.
};

} // namespace lowbit
