#pragma once

#include "ui/board/mode.h"
#include "ui/files/exporter.h"
#include "ui/files/opener.h"
#include "ui/judge/shown_case.h"

namespace lowbit {

/// The mode "My Solver", in which the person has a program of their own judged. The board only
/// shows a ShownCase, so the mode never changes the document unless the person asks for that.
class SolverMode : public Mode {
    Q_OBJECT

public:
    /// `listed` returns the records that the list of puzzles shows.
    SolverMode(const Document& document, const std::function<std::vector<RecordIndex>()>& listed,
               BoardCursor& cursor, Opener& opener, Exporter& exporter, Commands& commands,
               QWidget* window, QObject* parent);

    Scene scene() const override { return shown_.scene(); }
    bool showsOtherPuzzle() const override { return !shown_.isOwnPuzzle(); }
    QWidget* panel() const override { return panel_; }
    /// Ignores every key, so that a typed digit cannot reach the person's puzzle.
    bool handle(Input /*input*/) override { return true; }

    SolverSession& session() { return session_; }
    /// Opens the source file, and judges it. If the file cannot be read, the person is asked for
    /// one.
    void judgeFile(const QString& path);
    const ShownCase& shownCase() const { return shown_; }

private:
    void registerOpening();
    void registerRunning();
    void updateCommands();
    void openSources(const std::vector<Source>& sources);
    void openChosenFile(const QString& path);
    void askForCommand(const QString& program);
    void askForOptions();
    void saveTable();

    Opener* opener_;
    Exporter* exporter_;
    Commands* commands_;
    QWidget* window_;
    SolverSession session_;
    ShownCase shown_{session_, this};
    QWidget* panel_;
};

} // namespace lowbit
