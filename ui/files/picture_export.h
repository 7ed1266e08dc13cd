#pragma once

#include "ui/files/exporter.h"
#include "ui/parts/figure.h"

#include <QCoreApplication>

namespace lowbit {

/// Exports a drawing as a picture file.
class PictureExport {
    Q_DECLARE_TR_FUNCTIONS(PictureExport)

public:
    /// Returns PNG, and also SVG if Lowbit was built with Qt SVG.
    static QList<FileKind> kinds();
    /// Draws the picture at once, and then asks for a path and a kind of file. `name` is the
    /// suggested file name.
    static void offer(Exporter& exporter, const QString& name, const Drawing& drawing);
};

} // namespace lowbit
