#pragma once

#include "core/formats/writer.h"
#include "ui/document/contents.h"

namespace lowbit {

/// The bytes that a save would write, and what they would leave out.
struct Draft {
    /// What becomes of the comments and other text around the source's puzzles.
    enum class OtherText : std::uint8_t {
        Unaffected,
        LeftOut, ///< The new file lacks it, and the file that was opened still has it.
        Lost,    ///< The new file lacks it, and no other file has it.
    };

    QByteArray bytes{};
    Losses losses{};
    std::size_t droppedRecords = 0; ///< Unreadable ones.
    OtherText otherText = OtherText::Unaffected;
};

/// The contents with every puzzle written afresh in `layout`, or with none, as the source mended in
/// place for the file at `path`. There is no draft where the source cannot be mended.
std::optional<Draft> draftOf(const Contents& contents, std::optional<Layout> layout,
                             const QString& path, const Cancelled& cancelled);

/// Whether another program has changed the file since it was opened or saved.
bool changedOnDisk(const Storage& storage);

} // namespace lowbit
