#pragma once

#include "ui/commands/commands.h"
#include "ui/play/proof_walk.h"

namespace lowbit {

/// Runs the commands that walk through a proof, and the commands that copy steps as text.
class ProofCommands : public QObject {
    Q_OBJECT

public:
    ProofCommands(const Coach& coach, ProofWalk& walk, Commands& commands, QObject* parent);

signals:
    /// Something was put on the clipboard. `notice` says what, for the person to read.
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
