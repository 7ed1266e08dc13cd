#pragma once

#include "core/formats/raw_grid.h"

namespace lowbit {

/// Holds the record that was read last. The record is "open" as long as later lines may add to it,
/// for example a grid with the player's progress. close() then moves it to the output.
class OpenRecord {
public:
    explicit OpenRecord(Detail detail) : detail_(detail) {}

    explicit operator bool() const { return state_ != State::None; }
    Record* operator->() {
        Q_ASSERT(state_ != State::None);
        return &record_;
    }
    Record& operator*() { return *operator->(); }
    bool wasGivenOut() const { return state_ == State::GivenOut; }

    void open(Record&& record) {
        Q_ASSERT(state_ == State::None);
        record_ = std::move(record);
        state_ = State::Waiting;
    }
    /// Outputs a copy of the record, and keeps the record open. See ReadOptions::answersAtOnce.
    void outputCopy(std::vector<Record>& output) {
        output.push_back(record_);
        state_ = State::GivenOut;
    }
    /// Outputs the record and closes it. A record that outputCopy() has already output is output
    /// again only if it has become unreadable.
    void close(std::vector<Record>& output) {
        if (state_ == State::Waiting || (wasGivenOut() && record_.error))
            output.push_back(std::move(record_));
        discard();
    }
    void discard() { state_ = State::None; }

    void addPart(Part::Kind kind, LineNumber line) {
        if (*this && detail_ == Detail::Parts)
            record_.parts.push_back({kind, {line, line}});
    }
    /// Notes in Record::parts where the grid stands, if the reader was asked for Detail::Parts.
    /// `header` is the number of the line above the grid that has a section name such as `[State]`,
    /// or 0 if there is no such line.
    void addPart(Part::Kind kind, const RawGrid& raw, LineNumber header = 0) {
        if (*this && detail_ == Detail::Parts)
            record_.parts.push_back({kind,
                                     raw.lines,
                                     header,
                                     {raw.rows.begin(), raw.rows.end()},
                                     raw.cellsOnAnyBoard(),
                                     raw.entered,
                                     raw.spans});
    }
    void addPart(Part part) {
        if (*this && detail_ == Detail::Parts)
            record_.parts.push_back(std::move(part));
    }
    /// Stores the grid's cells as the pencil marks of the record's empty cells.
    void addMarks(const RawGrid& raw, LineNumber header = 0) {
        addPart(Part::Kind::Marks, raw, header);
        for (const Cell cell : record_.puzzle.position.digits().blanks())
            record_.puzzle.position.marks[cell] = raw.cells[cell];
    }
    /// Stores the entries from a grid that shows the clues and the entries together. Returns false
    /// if the grid lacks one of the record's clues.
    bool addState(const RawGrid& raw, LineNumber header = 0) {
        addPart(Part::Kind::State, raw, header);
        Position& position = record_.puzzle.position;
        const Grid digits = raw.position().digits();
        if (position.board().size() != 9 || !digits.extends(position.clues))
            return false;
        for (const Cell cell : position.clues.blanks())
            position.entries.set(cell, digits[cell]);
        return true;
    }

private:
    enum class State : std::uint8_t { None, Waiting, GivenOut };

    Record record_;
    State state_ = State::None;
    Detail detail_;
};

} // namespace lowbit
