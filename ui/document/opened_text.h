#pragma once

#include "core/board/cancel.h"
#include "core/formats/collection.h"
#include "core/formats/remark.h"
#include "ui/document/fingerprint.h"

namespace lowbit {

/// The text that was opened, and the records that have been read from it so far.
struct OpenedText {
    QByteArray bytes{};
    Fingerprint fingerprint{}; ///< The fingerprint of `bytes`.
    Collection records{};
    /// Whether every record has been read.
    bool complete = false;
    /// Notes for the user about parts of the text that were unclear or left out. They are set when
    /// `complete` becomes true.
    Remarks remarks{};

    /// Reads the first 1,000 records, or the first `atLeast` records if that is more. If none is
    /// readable, it continues until it finds a readable record, but stops after 100,000 records.
    static OpenedText start(const QByteArray& bytes, RecordIndex atLeast,
                            const Cancelled& cancelled);

    /// Reads the remaining records. It calls `progressed` after each batch, and at the end.
    void readRest(const Cancelled& cancelled, const std::function<void()>& progressed);

    /// Returns whether the whole text is exactly one record.
    bool isSingle() const { return complete && records.size() == 1; }
    std::optional<RecordIndex> firstReadable() const;
    std::optional<ReadError> firstError() const;
};

} // namespace lowbit
