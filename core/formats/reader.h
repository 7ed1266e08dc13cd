#pragma once

#include "core/formats/read_options.h"
#include "core/formats/remark.h"

#include <QIODevice>

#include <memory>
#include <vector>

namespace lowbit {

/// The one reader behind files, pastes, drops and standard input. Content decides the layout.
///
/// It streams in bounded memory. Text that is meant as a puzzle but cannot be read becomes a
/// record with an error, and reading goes on. Every input gives at least one record.
class Reader {
public:
    /// The device must be open, and must outlive the reader.
    explicit Reader(QIODevice& device, const ReadOptions& options = {});
    explicit Reader(const QByteArray& bytes, const ReadOptions& options = {});
    Q_DISABLE_COPY_MOVE(Reader)
    ~Reader();

    std::optional<Record> next();
    /// Replaces the records with the next ones: about `count`, or those that a pipe has brought so
    /// far. It is faster than next(), and gives none only at the end.
    void nextBatch(std::vector<Record>& records, std::size_t count);
    /// The same for a caller that wants only clues, and faster still. It stops short of the first
    /// record that is unreadable or in another layout than Layout::Line, so it may give none.
    void nextLines(std::vector<Grid>& puzzles, std::size_t count);
    /// About the text that has been read so far.
    const Remarks& remarks() const;

private:
    class Stream;
    std::unique_ptr<Stream> stream_;
};

std::vector<Record> readAll(const QByteArray& bytes, const ReadOptions& options = {});

} // namespace lowbit
