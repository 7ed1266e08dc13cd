#pragma once

#include "core/generate/generator.h"
#include "core/generate/practice.h"
#include "ui/jobs/job.h"
#include "ui/parts/notifier.h"

namespace lowbit {

/// Carries out the commands Generate a Puzzle and Practise a Technique. Each command asks what the
/// person wants, and then makes the puzzle in the background.
class PuzzleMaker : public QObject {
    Q_OBJECT

public:
    PuzzleMaker(Notifier& notifier, QWidget* window, QObject* parent = nullptr)
        : QObject(parent), notifier_(&notifier), window_(window) {}

    /// `open` is the board of the open puzzle.
    void ask(const Board& open);
    void make(const Recipe& recipe);
    void askWhatToPractise();
    void makePractice(Technique technique);

signals:
    /// Emitted with a new puzzle. `name` includes the level and the seed of the random number
    /// generator, so that the same puzzle can be made again.
    void made(const lowbit::Grid& puzzle, const QString& name);
    void practiceMade(const lowbit::Practice& practice, const QString& name);

private:
    Notifier* notifier_;
    QWidget* window_;
    Job<std::optional<Grid>> job_;
    Job<std::optional<Practice>> practiceJob_;
};

} // namespace lowbit
