#pragma once

#include "core/formats/record.h"

#include <QByteArray>
#include <QList>
#include <QMap>

namespace lowbit {

/// A record's place in its file, from 0.
using RecordIndex = std::uint32_t;

/// The records of a file, packed so that a million of them take about 64 MB.
///
/// It is implicitly shared in chunks, so a copy is cheap, and so is appending to one afterwards.
class Collection {
public:
    static constexpr RecordIndex chunkSize = 4096;

    void append(const Record& record);

    RecordIndex size() const { return size_; }
    RecordIndex unreadableCount() const { return unreadableCount_; }
    /// Roughly.
    qsizetype sizeInBytes() const;
    Record at(RecordIndex index) const;

    // Parts of a record, without the cost of unpacking all of it.
    Givens givens(RecordIndex index) const;
    Grid clues(RecordIndex index) const;
    int clueCount(RecordIndex index) const { return entry(index).clueCount; }
    QByteArrayView title(RecordIndex index) const;
    bool isSukaku(RecordIndex index) const {
        return chunkOf(index).unusual.contains(index) && givens(index).isSukaku();
    }
    bool hasTitles() const { return hasTitles_; }
    bool isReadable(RecordIndex index) const { return entry(index).readable; }

private:
    struct Entry {
        std::uint32_t firstLine;
        std::uint32_t lastLine;
        std::uint32_t titleLine;
        std::uint32_t titleEnd;             ///< In its chunk's titles.
        std::array<std::uint8_t, 41> clues; ///< Two cells a byte.
        std::uint8_t clueCount;
        Layout layout;
        bool readable;
    };

    struct Chunk {
        QList<Entry> entries;
        QByteArray titles;                 ///< UTF-8, end to end.
        QMap<RecordIndex, Record> unusual; ///< Sukakus, games and errors, in full.
    };

    const Chunk& chunkOf(RecordIndex index) const { return chunks_[index / chunkSize]; }
    const Entry& entry(RecordIndex index) const {
        return chunkOf(index).entries[index % chunkSize];
    }

    QList<Chunk> chunks_;
    RecordIndex size_ = 0;
    RecordIndex unreadableCount_ = 0;
    bool hasTitles_ = false;
};

} // namespace lowbit
