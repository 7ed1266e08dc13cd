#pragma once

#include "core/formats/lines.h"
#include "core/formats/open_record.h"
#include "core/formats/remark.h"

namespace lowbit {

/// Whether a trimmed line is the name of a known .sdk section, a move, or the playing time.
bool isDirective(QStringView text);

/// Reads the sections of an .sdk record into the open record. A section starts with its name in
/// brackets, and holds a grid (`[State]`) or `key=value` settings (`[Time]`). The layouts read the
/// grids; this class only says what each grid means.
class SdkReader {
public:
    /// What the next grid is. The comment `# another puzzle` counts as the name of a section.
    enum class NextGrid : std::uint8_t { Unnamed, AnotherPuzzle, Puzzle, State, Marks, Colours };
    /// What the `key=value` lines of the open section describe.
    enum class Settings : std::uint8_t { None, Ignored, Time, Sukaku, Notes, Bookmark };

    SdkReader(OpenRecord& record, Remarks& remarks) : record_(record), remarks_(remarks) {}

    NextGrid nextGrid() const { return nextGrid_; }
    bool hasNamedGrid() const { return nextGrid_ != NextGrid::Unnamed; }
    /// Returns the line that names the next grid's section, or 0.
    LineNumber headerLine() const { return nextGrid_ >= NextGrid::Puzzle ? sectionLine_ : 0; }
    /// Whether the next line may belong to a section, and so must go to readBody() first.
    bool isInBody() const { return body_ != Body::None; }

    void readDirective(QStringView text, LineNumber number);
    /// Takes a `key=value` line, or a line of an unknown section. Returns the line's role, or
    /// nothing if the line is neither. A line that is taken is never read as a puzzle, even if it
    /// looks like cells.
    std::optional<LineRole> readBody(const TextLine& line);
    /// Returns true if the first line names an unknown section, whose body will then be skipped.
    bool openUnknownSection(Lines& lines, bool isBeforeAnyPuzzle);
    /// Adds a grid of entries, pencil marks or colours. Returns false for any other grid.
    bool addGrid(const RawGrid& raw);
    /// Updates a new record whose grid is in the open section. Under `[Puzzle]` it becomes an .sdk
    /// record. Under `[State]` or `[PencilMarks]` it gets an error, because no puzzle came before.
    void applyTo(Record& record) const;

    void expectGrid(NextGrid grid) { nextGrid_ = grid; }
    void endSettings() { settings_ = Settings::None; }

private:
    enum class Body : std::uint8_t { None, Settings, Unknown };

    void openSection(QStringView name, LineNumber number);
    void readSetting(QStringView text, LineNumber number);
    void readMove(QStringView move, LineNumber number);
    std::optional<LineRole> skipUnknown(const TextLine& line);

    OpenRecord& record_;
    Remarks& remarks_;
    NextGrid nextGrid_ = NextGrid::Unnamed;
    Settings settings_ = Settings::None;
    Body body_ = Body::None;
    LineNumber sectionLine_ = 0;
    /// The unknown section that is being skipped, and how much of it has been seen.
    struct Unknown {
        QString name{};
        LineNumber nameLine = 0;
        std::int64_t lines = 0;
        std::int64_t rows = 0;
    } unknown_;
};

} // namespace lowbit
