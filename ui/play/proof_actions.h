#pragma once

#include "ui/board/mode.h"
#include "ui/play/proof_walk.h"

namespace lowbit {

/// Walking through a proof, and taking steps to the clipboard.
class ProofActions : public QObject {
    Q_OBJECT

public:
    ProofActions(const Coach& coach, ProofWalk& walk, Mode& mode);

    QAction* open = nullptr;
    QAction* back = nullptr;
    QAction* next = nullptr;
    QAction* fold = nullptr;
    QAction* copyStep = nullptr;
    QAction* copyPath = nullptr;

    QList<QAction*> all() const { return {open, next, back, fold, copyStep, copyPath}; }

signals:
    void copied(const QString& notice);

private:
    void refresh();

    const Coach* coach_;
    const ProofWalk* walk_;
    const Mode* mode_;
};

} // namespace lowbit
