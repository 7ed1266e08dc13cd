#pragma once

#include "core/formats/reading.h"
#include "core/formats/record_builder.h"
#include "core/formats/stray_digits.h"

namespace lowbit {

/// Goes through a text and passes each line to exactly one of these: a function that reads a layout
/// (see layouts.h), the SdkReader for the sections of a saved game, or the RecordBuilder for
/// comments and titles.
class TextParser {
public:
    TextParser(QIODevice& device, const ReadOptions& options, std::vector<Record>& output);

    /// Reads one or more lines, or outputs a record. Returns false at the end; then call finish().
    bool advance();
    /// If the next line has arrived and holds nothing but a puzzle's clues, appends the clues to
    /// `puzzles`, makes no record and returns true.
    bool takeBareLine(std::vector<classic::Grid>& puzzles);
    /// Whether the next line has not arrived yet, so that advance() would have to wait for it.
    bool wouldWait() const { return lines_.wouldWait(); }
    /// Outputs the last record, which was kept in case more lines belonged to it.
    void finish();
    const Remarks& remarks() { return records_.remarks(); }

private:
    std::optional<classic::Grid> cluesOfBareLine(QStringView line);
    void addBareLine(const classic::Grid& clues, LineNumber number);
    void lookPastEnd();
    Reading readLayout();
    bool readCommentOrSection(const TextLine& line);
    void readProse(const TextLine& line);
    std::optional<VariantSign> variantSignOf(const Reading& reading);
    void report(const std::optional<StrayDigits::Run>& run);
    bool accept(Reading reading);
    void dropLine(LineRole role);

    ReadOptions options_;
    Lines lines_;
    RecordBuilder records_;
    std::function<Reading(Lines&)> continuation_;
    StrayDigits strayDigits_;
    /// True once a grid was read from program code. The word `end` is then taken for a keyword of
    /// the program, and not for the end of the input.
    bool inProgram_ = false;
};

} // namespace lowbit
