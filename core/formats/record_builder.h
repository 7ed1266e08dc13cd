#pragma once

#include "core/formats/block.h"

#include <vector>

namespace lowbit {

/// Decides what each grid is, from the headings and sections around it: a new puzzle, or the
/// solution, state or pencil marks of the one before.
class RecordBuilder {
public:
    RecordBuilder(std::vector<Record>& output, Detail detail) : output_(&output), detail_(detail) {}

    /// Whether the line is a section header, a move or a setting that belongs to a puzzle.
    static bool isDirective(QStringView line);
    void directive(QStringView line, LineNumber number);
    /// Prose or a comment, which may be the next puzzle's title.
    void heading(QStringView line, LineNumber number);

    /// Returns false unless an .sdk record is under way, for only those have sections.
    bool openUnknownSection(LineNumber number);
    /// A line that belongs to the record under way, and tells nothing about its puzzle.
    void skip(LineNumber number, bool isRow);

    void add(const Block& block);
    /// A record that is complete as it stands.
    void add(Record&& record);
    /// Releases the puzzle that was waiting for whatever might follow it.
    void finish();

private:
    enum class Section : std::uint8_t { None, Puzzle, State, Marks, Colours };

    bool absorb(const Block& block);
    bool absorbState(const Position& state);
    void applyMove(const QString& move, LineNumber number);
    void start(const Block& block);
    void addPart(Part::Kind kind, const Block& block);
    void addPart(Part::Kind kind, LineNumber number);

    std::vector<Record>* output_;
    Detail detail_;
    std::optional<Record> held_;
    Grid lastClues_;
    Section section_ = Section::None;
    LineNumber sectionLine_ = 0;

    struct Heading {
        QString text{};
        LineNumber line = 0;
        bool isComment = false;
        bool isSdk = false;
    } heading_;
};

} // namespace lowbit
