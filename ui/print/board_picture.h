#pragma once

#include "ui/board/scene.h"
#include "ui/commands/commands.h"
#include "ui/files/exporter.h"

#include <QCoreApplication>

namespace lowbit {

/// Exports the board as a picture file, always in the light theme.
class BoardPicture {
    Q_DECLARE_TR_FUNCTIONS(BoardPicture)

public:
    /// Adds a command for each file format. `scene` returns what the board shows at that moment.
    static void registerCommands(Commands& commands, Exporter& exporter,
                                 const std::function<Scene()>& scene);
};

} // namespace lowbit
