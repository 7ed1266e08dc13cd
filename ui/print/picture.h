#pragma once

#include "ui/board/scene.h"
#include "ui/files/exporter.h"

#include <QCoreApplication>

namespace lowbit {

/// A scene as a picture file, always in the light theme.
class Picture {
    Q_DECLARE_TR_FUNCTIONS(Picture)

public:
    /// One action for each format. It exports the scene of that moment.
    static QList<QAction*> exportActions(Exporter& exporter, const std::function<Scene()>& scene);
};

} // namespace lowbit
