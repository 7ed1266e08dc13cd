#pragma once

#include "ui/files/exporter.h"
#include "ui/parts/figure.h"

#include <QCoreApplication>

namespace lowbit {

/// Drawings as picture files.
class PictureExport {
    Q_DECLARE_TR_FUNCTIONS(PictureExport)

public:
    /// PNG, and SVG if Qt has it.
    static QList<FileKind> kinds();
    /// Draws at once, and then asks where to put the picture and of which kind. `name` suggests
    /// one.
    static void offer(Exporter& exporter, const QString& name, const Drawing& drawing);
};

} // namespace lowbit
