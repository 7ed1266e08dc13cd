#pragma once

#include "core/formats/lines.h"
#include "core/formats/open_record.h"
#include "core/formats/remark.h"

namespace lowbit {

/// Whether a trimmed line is one of these lines of an .sdk file: a known section name such as
/// `[State]`, a saved move such as `I024`, or the playing time, such as `seconds=754`.
bool isDirective(QStringView text);

/// Reads the sections of a saved game in an .sdk file, and adds them to the record that was read
/// last. A section starts with its name in brackets. It holds either a grid, as `[State]` does, or
/// `key=value` lines, as `[Time]` does. This class does not read the grids themselves (see
/// layouts.h). It only says what each grid means.
class SdkReader {
public:
    /// What the next grid is, according to the section name above it. The comment
    /// `# another puzzle` is treated like a section name.
    enum class NextGrid : std::uint8_t { Unnamed, AnotherPuzzle, Puzzle, State, Marks, Colours };
    /// What the `key=value` lines of the current section describe.
    enum class Settings : std::uint8_t { None, Ignored, Time, Sukaku, Notes, Bookmark };

    SdkReader(OpenRecord& record, Remarks& remarks) : record_(record), remarks_(remarks) {}

    NextGrid nextGrid() const { return nextGrid_; }
    bool hasNamedGrid() const { return nextGrid_ != NextGrid::Unnamed; }
    /// Returns the number of the line with the section name above the next grid, or 0 if there is
    /// no such line.
    LineNumber headerLine() const { return nextGrid_ >= NextGrid::Puzzle ? sectionLine_ : 0; }
    /// Whether the next line may belong to a section, and so must go to readBody() first.
    bool isInBody() const { return body_ != Body::None; }

    void readDirective(QStringView text, LineNumber number);
    /// Reads a `key=value` line, or skips a line of an unknown section, and returns the line's
    /// role. The caller must not read such a line as a puzzle, even if it looks like cells. Returns
    /// nothing for any other line.
    std::optional<LineRole> readBody(const TextLine& line);
    /// Returns true if `lines.first()` starts an unknown section of an .sdk file. readBody() will
    /// then skip that section. A name in brackets counts as a section only inside an .sdk record,
    /// or before the first puzzle if `[Puzzle]` follows soon. Elsewhere it is a title.
    bool openUnknownSection(Lines& lines, bool isBeforeAnyPuzzle);
    /// Adds a grid of entries, pencil marks or colours. Returns false for any other grid.
    bool addGrid(const RawGrid& raw);
    /// Updates a new record according to the section that its grid stands in. Under `[Puzzle]` the
    /// record gets Layout::Sdk. Under `[State]` or `[PencilMarks]` it gets an error, because the
    /// grid is progress and no puzzle came before it.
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
