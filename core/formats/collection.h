#pragma once

#include "core/formats/record.h"

#include <QByteArray>
#include <QList>
#include <QMap>

namespace lowbit {

/// A record's place in its file, from 0.
using RecordIndex = std::uint32_t;

/// The records of a file, packed so that a million classic puzzles take about 64 MB.
///
/// The records are kept in chunks of `chunkSize`. Copies of a collection share their chunks until a
/// chunk is changed (Qt's implicit sharing). So it is cheap to copy a collection and then append to
/// it.
class Collection {
public:
    static constexpr RecordIndex chunkSize = 4096;

    void append(const Record& record);

    RecordIndex size() const { return size_; }
    RecordIndex unreadableCount() const { return unreadableCount_; }
    /// Returns an estimate of the memory in use.
    qsizetype sizeInBytes() const;
    Record at(RecordIndex index) const;

    // These functions return one part of a record, and are faster than at().
    Givens givens(RecordIndex index) const;
    Grid clues(RecordIndex index) const;
    int clueCount(RecordIndex index) const {
        const int count = entry(index).clueCount;
        return count == onOtherBoard ? clues(index).filled().size() : count;
    }
    QByteArrayView title(RecordIndex index) const;
    bool isSukaku(RecordIndex index) const {
        return chunkOf(index).unusual.contains(index) && givens(index).isSukaku();
    }
    bool hasTitles() const { return hasTitles_; }
    bool isReadable(RecordIndex index) const { return entry(index).readable; }

private:
    /// Stands in Entry::clueCount for a puzzle that is not classic. Its clues are not packed.
    static constexpr std::uint8_t onOtherBoard = 255;

    /// The packed form of a record.
    struct Entry {
        std::uint32_t firstLine;
        std::uint32_t lastLine;
        std::uint32_t titleLine;
        std::uint32_t titleEnd;             ///< Where the title ends in Chunk::titles.
        std::array<std::uint8_t, 41> clues; ///< Two cells in each byte.
        std::uint8_t clueCount;
        Layout layout;
        bool readable;
    };

    struct Chunk {
        QList<Entry> entries;
        QByteArray titles; ///< All the titles, joined, in UTF-8.
        /// Sukakus, puzzles on other boards or with progress, and unreadable records are also kept
        /// here as whole records, because the struct Entry cannot store all their data.
        QMap<RecordIndex, Record> unusual;
    };

    const Chunk& chunkOf(RecordIndex index) const {
        Q_ASSERT(index < size_);
        return chunks_[index / chunkSize];
    }
    const Entry& entry(RecordIndex index) const {
        return chunkOf(index).entries[index % chunkSize];
    }

    QList<Chunk> chunks_;
    RecordIndex size_ = 0;
    RecordIndex unreadableCount_ = 0;
    bool hasTitles_ = false;
};

} // namespace lowbit
