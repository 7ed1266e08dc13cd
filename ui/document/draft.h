#pragma once

#include "core/formats/writer.h"
#include "ui/document/contents.h"

namespace lowbit {

/// The bytes that a save would write, and what the save would leave out.
struct Draft {
    /// Says what happens to the comments and other text around the puzzles in the opened text.
    enum class OtherText : std::uint8_t {
        Unaffected,
        LeftOut, ///< The new file lacks the text, but the file that was opened still has it.
        Lost,    ///< The new file lacks the text, and no other file has it.
    };

    QByteArray bytes{};
    /// The parts of the puzzles, such as entries, that the layout cannot hold.
    Losses losses{};
    std::size_t droppedRecords = 0; ///< How many unreadable records are left out.
    OtherText otherText = OtherText::Unaffected;
};

/// Prepares the bytes for saving the contents at `path`. Returns nothing if `method` must keep the
/// opened text and change only the edited puzzles in it (SaveMethod::splice()), but that is
/// impossible. For example, it is impossible in an XML file.
std::optional<Draft> draftOf(const Contents& contents, SaveMethod method, const QString& path,
                             const Cancelled& cancelled);

/// Returns whether another program has changed the file since Lowbit opened or saved it. This reads
/// the file, so call it on a background thread (see ui/jobs/job.h).
bool changedOnDisk(const Storage& storage);

} // namespace lowbit
