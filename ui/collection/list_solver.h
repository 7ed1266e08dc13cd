#pragma once

#include "ui/collection/collection_checker.h"
#include "ui/collection/collection_export.h"
#include "ui/commands/commands.h"
#include "ui/document/loader.h"

namespace lowbit {

/// Carries out the commands Solve All and Save All Solutions, and shows a summary of the result.
///
/// Solve All stores no solutions. It waits until CollectionChecker has found every verdict, and
/// then shows the summary. After the command, the board also shows the solution of each puzzle that
/// the user chooses in the list. This continues until the user presses Esc, leaves Edit mode or
/// opens another file.
class ListSolver : public QObject {
    Q_OBJECT

public:
    ListSolver(const Document& document, Loader& loader, CollectionChecker& checker,
               CollectionExport& exports, Commands& commands);

    /// Returns whether Solve All is still waiting for verdicts.
    bool isSolving() const { return isSolving_; }

signals:
    void solvingChanged();
    /// Emitted when the user asks to list only the records without exactly one solution.
    void flawedWanted();
    /// Emitted when the user asks to list all the records again.
    void allWanted();

private:
    void start();
    void stop();
    void resumeChecking();
    void handleProgress();
    void showSolution();
    /// Shows the message, followed by a summary of how many puzzles were solved.
    void showSummary(Notifier::Message message, const VerdictTally& tally);
    void showFlawed();

    const Document* document_;
    Loader* loader_;
    CollectionChecker* checker_;
    Commands* commands_;
    Notifier* notifier_;
    bool isSolving_ = false;
    bool showsSolutions_ = false;
};

} // namespace lowbit
