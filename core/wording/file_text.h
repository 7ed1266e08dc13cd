#pragma once

#include "core/formats/remark.h"
#include "core/formats/writer.h"

#include <QCoreApplication>

namespace lowbit {

/// The messages about reading and writing files. The window and the command line share them.
class FileText {
    Q_DECLARE_TR_FUNCTIONS(FileText)

public:
    /// Returns part of a sentence, such as "line 1 has 80 cells, expected 81".
    static QString describe(const ReadError& error);
    /// Says how Lowbit interpreted a part of a file that has several possible meanings. An example
    /// is "the full grid at line 3 was taken for a solution, and not for another puzzle".
    static QString describe(const Remark& remark);
    /// Lists what a layout cannot store, such as "entries, pencil marks".
    static QString describe(Losses losses);
    static QString name(Layout layout);

private:
    /// Translates the name of a common Sudoku variant. Any other keyword is returned unchanged.
    static QString variantName(const QString& keyword);
    /// Describes one of the Symbols, given its keyword. An example is "letters from A".
    static QString alphabetName(const QString& keyword);
};

} // namespace lowbit
