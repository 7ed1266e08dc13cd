#pragma once

#include "core/generate/generator.h"
#include "ui/parts/banner.h"
#include "ui/worker/worker.h"

namespace lowbit {

/// New Puzzle: asks for a recipe, and generates in the background.
class PuzzleMaker : public QObject {
    Q_OBJECT

public:
    explicit PuzzleMaker(Banner& banner) : banner_(&banner) {}

    void ask();
    void make(const Recipe& recipe);

signals:
    /// The name holds the recipe, so that the puzzle can be made again.
    void made(const lowbit::Grid& puzzle, const QString& name);

private:
    static QStringList symmetryNames();

    Banner* banner_;
    Worker worker_;
};

} // namespace lowbit
