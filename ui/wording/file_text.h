#pragma once

#include "core/formats/writer.h"

#include <QCoreApplication>

namespace lowbit {

/// Words for reading and writing files, shared by the window and the command line.
class FileText {
    Q_DECLARE_TR_FUNCTIONS(FileText)

public:
    /// "line 1 has 80 cells, expected 81"
    static QString describe(const ReadError& error);
    /// "entries, pencil marks"
    static QString describe(Losses losses);
    static QString name(Layout layout);
};

} // namespace lowbit
