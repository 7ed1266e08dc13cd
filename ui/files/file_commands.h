#pragma once

#include "ui/commands/commands.h"
#include "ui/files/opener.h"

namespace lowbit {

/// Runs New, Open, Open Recent, Paste, Save and Save As.
class FileCommands : public QObject {
    Q_OBJECT

public:
    FileCommands(Opener& opener, const Loader& loader, Saver& saver, Commands& commands,
                 QWidget* window, QObject* parent);

private:
    void chooseFile();

    Opener* opener_;
    QWidget* window_;
};

} // namespace lowbit
