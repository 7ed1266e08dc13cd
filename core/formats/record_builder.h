#pragma once

#include "core/formats/block.h"

#include <vector>

namespace lowbit {

/// Decides what each grid is, from the headings and sections around it: a new puzzle, or the
/// solution, state or pencil marks of the one before.
class RecordBuilder {
public:
    explicit RecordBuilder(std::vector<Record>& output) : output_(&output) {}

    /// Whether the line is a section header, a move or a setting that belongs to a puzzle.
    static bool isDirective(QStringView line);
    void directive(QStringView line, LineNumber number);
    /// Prose or a comment, which may be the next puzzle's title.
    void heading(QStringView line, LineNumber number);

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

    std::vector<Record>* output_;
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
