#pragma once

#include "core/formats/remark.h"
#include "core/formats/writer.h"

#include <QCoreApplication>

namespace lowbit {

/// Words for reading and writing files, shared by the window and the command line.
class FileText {
    Q_DECLARE_TR_FUNCTIONS(FileText)

public:
    /// "line 1 has 80 cells, expected 81"
    static QString describe(const ReadError& error);
    /// "the full grid at line 3 was taken for a puzzle's solution, and not for a puzzle"
    static QString describe(const Remark& remark);
    /// "entries, pencil marks"
    static QString describe(Losses losses);
    static QString name(Layout layout);

private:
    /// The commonest variants have a translation.
    static QString variantName(const QString& keyword);
};

} // namespace lowbit
