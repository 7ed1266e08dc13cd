#pragma once

#include "core/generate/generator.h"
#include "ui/jobs/job.h"
#include "ui/parts/notifier.h"

namespace lowbit {

/// New Puzzle: asks for a recipe, and generates in the background.
class PuzzleMaker : public QObject {
    Q_OBJECT

public:
    PuzzleMaker(Notifier& notifier, QWidget* window, QObject* parent = nullptr)
        : QObject(parent), notifier_(&notifier), window_(window) {}

    void ask();
    void make(const Recipe& recipe);

signals:
    /// The name holds the recipe, so that the puzzle can be made again.
    void made(const lowbit::Grid& puzzle, const QString& name);

private:
    static QStringList symmetryNames();

    Notifier* notifier_;
    QWidget* window_;
    Job<std::optional<Grid>> job_;
};

} // namespace lowbit
