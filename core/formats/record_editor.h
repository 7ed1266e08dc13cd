#pragma once

#include "core/formats/line_editor.h"
#include "core/formats/writer.h"

namespace lowbit {

/// Changes one record in the text of a file. It changes only the text that describes the puzzle,
/// and keeps comments and other text around it.
///
/// replace() and remove() return the kinds of information that the change loses (see Losses in
/// writer.h). They return nothing if the change cannot be made without damaging other text, for
/// example inside a program.
class RecordEditor {
public:
    /// The record must have been read with Detail::Parts, unless it is a one-line record. `lines`
    /// and `record` must outlive the editor.
    RecordEditor(LineEditor& lines, const Record& record) : lines_(&lines), old_(&record) {}

    std::optional<Losses> replace(const Puzzle& puzzle, Layout layout);
    /// Removes the record with its title and its sections. Its comments stay.
    std::optional<Losses> remove();

private:
    bool isInProgram() const;
    bool canKeepText(const Board& board, Layout layout) const;
    std::optional<Losses> rewrite(const Puzzle& puzzle, Layout layout);
    std::optional<Losses> rewriteLine(const Puzzle& puzzle);
    bool replaceRegions(const Board& board, Layout layout);
    bool replaceOwnPencilGrid(const Puzzle& puzzle);
    bool replaceSukaku(const Givens& puzzle);
    bool replaceSections(const Puzzle& puzzle);
    bool replaceGrid(const Puzzle& puzzle, Layout layout);
    void replaceTitle(const QString& title);
    void replaceSeconds(std::chrono::seconds played);
    void replaceNotes(const Puzzle& puzzle, LineNumber end);
    void removeMoves();
    void removeGrid(const Part& grid);
    Losses removeLines();
    void removeAllButComment(LineNumber number);

    const Part* lastPart(Part::Kind kind) const;
    LineNumber topOf(const Part& grid) const;
    LineNumber bottomOf(const Part& grid) const;
    LineNumber endOfSection(const Part& grid) const;
    LineKind kindAt(LineNumber number) const { return kindOfLine(lines_->at(number)); }

    LineEditor* lines_;
    const Record* old_;
};

} // namespace lowbit
