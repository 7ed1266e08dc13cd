#pragma once

#include "core/board/cancel.h"
#include "core/formats/collection.h"
#include "core/formats/remark.h"

namespace lowbit {

/// A text as it was opened, and its records as far as they have been read.
struct Source {
    QByteArray bytes{};
    std::size_t hash = 0; ///< Of the bytes.
    Collection records{};
    bool complete = false;
    Remarks remarks{}; ///< Once it is complete.

    /// Reads the first thousand records, or `atLeast` of them, and on to the first readable one.
    static Source start(const QByteArray& bytes, RecordIndex atLeast, const Cancelled& cancelled);

    /// Reads the remaining records, calling `progressed` now and then, and at the end.
    void readRest(const Cancelled& cancelled, const std::function<void()>& progressed);

    bool isSingle() const { return complete && records.size() == 1; }
    std::optional<RecordIndex> firstReadable() const;
    std::optional<ReadError> firstError() const;
};

} // namespace lowbit
