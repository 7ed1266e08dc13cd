#pragma once

#include "core/formats/board_hints.h"
#include "core/formats/earlier_puzzles.h"
#include "core/formats/heading.h"
#include "core/formats/record_rules.h"
#include "core/formats/sdk_reader.h"
#include "core/formats/sized_grid.h"

namespace lowbit {

/// Makes records from the grids that were found in a text. It gives each puzzle its title, and
/// decides whether a grid is a new puzzle, a solution, or a player's progress on the puzzle before
/// it. The latest record stays "open" as long as later lines may add to it.
class RecordBuilder {
public:
    RecordBuilder(std::vector<Record>& output, const ReadOptions& options, const BoardHints& chosen)
        : output_(&output), everyGrid_(options.everyGrid), only_(options.only),
          dropsSolutions_(!options.typed && !options.keepsSolutions && !options.everyGrid),
          detail_(options.detail), rules_(options), hints_(chosen), open_(options.detail) {}
    Q_DISABLE_COPY_MOVE(RecordBuilder)

    /// Whether no puzzle has been added yet.
    bool isEmpty() const { return isEmpty_; }
    Remarks& remarks() { return remarks_; }
    SdkReader& sdk() { return sdk_; }
    /// Returns what the options and the text so far say about the next puzzle's board.
    BoardHints hints() const;

    /// If the line belongs to a section of an .sdk file (see sdk_reader.h), reads the line and
    /// returns its role. Otherwise returns nothing.
    std::optional<LineRole> addSdkLine(const TextLine& line);
    /// Takes a line of prose or a comment, which may be the next puzzle's title.
    void addHeading(QStringView line, LineNumber number);
    /// Checks a line that holds no puzzle for evidence of a variant, such as the words
    /// "Killer Sudoku".
    void lookForVariant(QStringView line, LineNumber number);
    RecordRules& rules() { return rules_; }

    // Each add() returns true if it was given an earlier puzzle's solution, and so made no record.
    bool add(const RawGrid& raw);
    bool add(Record&& record);
    bool add(SizedGrid&& grid);
    bool add(const classic::Grid& clues, LineNumber number);
    /// A faster alternative to add() for a line of only 81 cells. It remembers the clues but makes
    /// no record, so the caller must output them. Returns false, and does nothing, if add() must be
    /// used instead. That is so for a full grid, and when earlier lines, such as a title,
    /// affect this puzzle.
    bool addPlainLine(const classic::Grid& clues);

    /// Outputs the open record, but leaves it open for later lines. Returns false if there is no
    /// such record, if it was output already, or if it has to wait for more lines.
    bool giveOutEarly(bool followsEmptyLine);
    /// Outputs the open record, so that nothing more can be added to it.
    void finish();

private:
    bool isSolution(const Grid& grid, LineNumber number, const QString& title);
    bool belongsToEarlierPuzzle(const Record& record);
    bool takeRegions(const Grid& grid, LineSpan lines);
    void addRegions(const Board::Regions& regions, LineSpan lines);
    void refuseOpenRecord(const QString& variant, LineNumber number);
    bool addToOpenRecord(const RawGrid& raw);
    void decideOnRepeatedGrid(const RawGrid* next);
    void dropOpenSolutionOf(const Grid& clues);
    void start(const RawGrid& raw);
    void open(Record&& record);
    void remember(const Record& record);
    void close();

    std::vector<Record>* output_;
    bool everyGrid_;
    QString only_;
    /// Whether to leave out the solutions of puzzles that are already output.
    bool dropsSolutions_;
    Detail detail_;
    RecordRules rules_;
    BoardHints hints_;
    bool isEmpty_ = true;
    Remarks remarks_;
    OpenRecord open_;
    SdkReader sdk_{open_, remarks_};
    /// A grid with a border that is equal to the open record's puzzle. Its meaning is not known
    /// yet. The program Simple Sudoku copies a game as three grids: the clues, the current state
    /// and the candidates. So if a grid of candidates follows, this grid is the state of a game
    /// without entries. Otherwise it is a separate puzzle.
    std::optional<RawGrid> repeat_;
    EarlierPuzzles earlier_;
    Heading heading_;
};

} // namespace lowbit
