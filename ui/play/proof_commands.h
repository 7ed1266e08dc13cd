#pragma once

#include "ui/commands/commands.h"
#include "ui/play/proof_walk.h"

namespace lowbit {

/// Runs the commands that move through a proof line by line, and the commands that copy deductions
/// to the clipboard as text.
class ProofCommands : public QObject {
    Q_OBJECT

public:
    ProofCommands(const Coach& coach, ProofWalk& walk, Commands& commands, QObject* parent);

signals:
    /// Emitted when something has been put on the clipboard. `notice` tells the person what it was.
    void copied(const QString& notice);

private:
    void copyStep();
    void copyPath();
    void updateCommands();

    const Coach* coach_;
    const ProofWalk* walk_;
    Commands* commands_;
};

} // namespace lowbit
