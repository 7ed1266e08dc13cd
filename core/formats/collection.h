#pragma once

#include "core/formats/record.h"

#include <QByteArray>

#include <deque>
#include <map>

namespace lowbit {

/// A record's place in its file, from 0.
using RecordIndex = std::uint32_t;

/// The records of a file, packed so that a million of them take about 64 MB.
class Collection {
public:
    void append(const Record& record);
    void append(const Collection& more);

    RecordIndex size() const { return static_cast<RecordIndex>(entries_.size()); }
    Record at(RecordIndex index) const;

    // Parts of a record, without the cost of unpacking all of it.
    Grid clues(RecordIndex index) const;
    int clueCount(RecordIndex index) const { return entries_[index].clueCount; }
    QByteArrayView title(RecordIndex index) const;
    bool hasTitles() const { return !titles_.isEmpty(); }
    bool isReadable(RecordIndex index) const { return entries_[index].readable; }

private:
    struct Entry {
        std::uint32_t firstLine;
        std::uint32_t lastLine;
        std::uint32_t titleLine;
        std::uint32_t titleEnd;             ///< In titles_, which the entry before starts.
        std::array<std::uint8_t, 41> clues; ///< Two cells a byte.
        std::uint8_t clueCount;
        Layout layout;
        bool readable;
    };

    std::deque<Entry> entries_;
    QByteArray titles_;                     ///< UTF-8, end to end.
    std::map<RecordIndex, Record> unusual_; ///< Those with progress or an error, in full.
};

} // namespace lowbit
