#pragma once

#include "core/formats/block.h"
#include "core/formats/earlier_puzzles.h"
#include "core/formats/heading.h"
#include "core/formats/read_options.h"
#include "core/formats/remark.h"
#include "core/formats/variants.h"

#include <vector>

namespace lowbit {

/// Decides what each grid is, from the headings and sections around it: a new puzzle, or the
/// solution, state or pencil marks of the one before.
class RecordBuilder {
public:
    RecordBuilder(std::vector<Record>& output, const ReadOptions& options)
        : output_(&output), detail_(options.detail), everyGrid_(options.everyGrid),
          only_(options.only),
          dropsSolutions_(!options.typed && !options.keepsSolutions && !options.everyGrid) {}

    /// Whether it has been given no grid and no record.
    bool isEmpty() const { return isEmpty_; }
    bool isInSection() const { return section_ != Section::None; }

    Remarks& remarks() { return remarks_; }
    const Remarks& remarks() const { return remarks_; }

    /// Whether the section that was named last consists of `key=value` lines.
    bool expectsSettings() const { return settings_ != Settings::None; }

    void directive(QStringView line, LineNumber number);
    void setting(QStringView line, LineNumber number);
    /// Prose or a comment, which may be the next puzzle's title.
    void heading(QStringView line, LineNumber number);
    /// Text around the puzzles, which may show that they are of a variant.
    void lookForVariant(QStringView line, LineNumber number);
    /// A sign on the very lines of the puzzles that are added next.
    void setSignBeside(std::optional<VariantSign> sign) { signBeside_ = std::move(sign); }

    /// Returns false unless an .sdk record is under way, for only those have sections.
    bool openUnknownSection(LineNumber number);
    /// A line that belongs to the record under way, and tells nothing about its puzzle.
    void skip(LineNumber number, bool isRow);

    // These return whether it was the solution of an earlier puzzle, and so no record.
    bool add(const Block& block);
    /// A record that is complete as it stands.
    bool add(Record&& record);
    /// The same for a line of nothing but clues.
    bool add(const Grid& clues, LineNumber number);
    /// Takes note of such a line and makes no record of it, if nothing around it could add to that
    /// record. Returns whether it did.
    bool passThrough(const Grid& clues);
    /// Gives out the puzzle that is waiting, and goes on taking whatever belongs to it. Returns
    /// whether there was one.
    bool giveOutEarly(bool followsEmptyLine);
    /// Releases the puzzle that was waiting for whatever might follow it.
    void finish();

private:
    enum class Section : std::uint8_t { None, Another, Puzzle, State, Marks, Colours };

    enum class Settings : std::uint8_t { None, Time, Ignored, OfSukaku, OfNotes, OfBookmark };

    void openSection(QStringView name, LineNumber number);
    bool isSolution(const Grid& grid, LineNumber number, const QString& title);
    bool belongsToEarlierPuzzle(const Record& record);
    bool takeRegions(const Grid& grid, LineNumber number);
    void refuseHeld(const QString& variant, LineNumber number);
    void applyVariant(Record& record);
    bool absorb(const Block& block);
    bool absorbUnannounced(const Block& block);
    void settleRepeat(const Block* next);
    void dropHeldSolutionOf(const Grid& clues);
    void release();
    bool absorbState(const Position& state);
    void applyMove(const QString& move, LineNumber number);
    void start(const Block& block);
    void addPart(Part::Kind kind, const Block& block);
    void addPart(Part::Kind kind, LineNumber number);

    std::vector<Record>* output_;
    Detail detail_;
    bool everyGrid_;
    QString only_;
    Remarks remarks_;
    std::optional<Record> held_;
    bool heldIsOut_ = false;
    /// A framed grid that repeats the held one: its state if candidates follow, or else a puzzle.
    std::optional<Block> repeat_;
    EarlierPuzzles earlier_;
    bool dropsSolutions_; ///< Those of puzzles that it has released.
    bool isEmpty_ = true;
    Section section_ = Section::None;
    Settings settings_ = Settings::None;
    LineNumber sectionLine_ = 0;

    Heading heading_;
    VariantWatch variants_;
    std::optional<VariantSign> signBeside_;
};

} // namespace lowbit
