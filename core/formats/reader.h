#pragma once

#include "core/board/cancel.h"
#include "core/formats/record.h"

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
    enum class Pace : std::uint8_t {
        File,  ///< Look past a grid, for its solution or a player's state.
        Typed, ///< Never wait for a line after the puzzle's last.
    };

    /// The device must be open, and must outlive the reader.
    explicit Reader(QIODevice& device, Pace pace = Pace::File);
    /// Once cancelled, the text seems to end.
    explicit Reader(const QByteArray& bytes, Cancelled cancelled = neverCancelled,
                    Detail detail = Detail::Puzzles);
    Q_DISABLE_COPY_MOVE(Reader)
    ~Reader();

    std::optional<Record> next();

private:
    class Stream;
    std::unique_ptr<Stream> stream_;
};

std::vector<Record> readAll(const QByteArray& bytes);

} // namespace lowbit
