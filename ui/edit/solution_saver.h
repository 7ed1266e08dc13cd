#pragma once

#include "ui/commands/commands.h"
#include "ui/files/exporter.h"
#include "ui/verdict/diagnoser.h"
#include "ui/verdict/solutions.h"

namespace lowbit {

/// Runs Save Solution, which writes a solution to a new file and leaves the document as it is.
class SolutionSaver : public QObject {
    Q_OBJECT

public:
    SolutionSaver(const Document& document, const Diagnoser& diagnoser, const Solutions& solutions,
                  Exporter& exporter, Commands& commands, QWidget* window, QObject* parent);

    /// Call this after Save. If a solution is on the board, the person may think that Save wrote
    /// the solution, so a message explains that the solution was not saved.
    void remindAfterSave(Notifier& notifier);

private:
    /// Returns the solution that the board shows. If the board shows none, returns the puzzle's
    /// solution if there is exactly one. Otherwise returns nothing.
    std::optional<Grid> solution() const;
    void save();

    const Document* document_;
    const Diagnoser* diagnoser_;
    const Solutions* solutions_;
    Exporter* exporter_;
    const Commands* commands_;
    QWidget* window_;
};

} // namespace lowbit
