#include "ui/commands/command_table.h"

namespace lowbit {
namespace {

using Id = CommandId;
using Kind = CommandRow::Kind;

constexpr auto ctrl = Qt::CTRL;
constexpr auto shift = Qt::SHIFT;
constexpr auto alt = Qt::ALT;
constexpr auto edit = ModeId::Edit;
constexpr auto play = ModeId::Play;
constexpr auto watch = ModeId::Watch;
constexpr auto solver = ModeId::Solver;
constexpr auto course = ModeId::Course;

CommandRow command(Id id, const QString& text, const Keys& keys = {}, ModeRule rule = anyMode) {
    return {Kind::Command, id, text, keys, rule};
}
CommandRow boardKey(Id id, const QString& text, const Keys& keys, ModeRule rule) {
    return {Kind::BoardKey, id, text, keys, rule};
}
CommandRow keyOnly(Id id, const QString& text, const Keys& keys, ModeRule rule) {
    return {Kind::KeyOnly, id, text, keys, rule};
}
CommandRow list(Id id, ModeRule rule = anyMode) {
    return {.kind = Kind::List, .id = id, .rule = rule};
}
/// Reserves a place in the menu for one action that a Qt class makes, such as QUndoStack's Undo.
/// The action is added later, with Commands::add(). `text` is used only in the manual's list of
/// shortcuts.
CommandRow madeByQt(Id id, const QString& text, const Keys& keys) {
    return {Kind::List, id, text, keys};
}
CommandRow menu(Id id, const QString& title, std::vector<CommandRow> rows) {
    return {.kind = Kind::Menu, .id = id, .text = title, .rows = std::move(rows)};
}
CommandRow menu(const QString& title, std::vector<CommandRow> rows) {
    return menu(Id::None, title, std::move(rows));
}
CommandRow unlisted(Id id, const QString& title, std::vector<CommandRow> rows) {
    return {.kind = Kind::Unlisted, .id = id, .text = title, .rows = std::move(rows)};
}
CommandRow unlisted(const QString& title, std::vector<CommandRow> rows) {
    return unlisted(Id::None, title, std::move(rows));
}
CommandRow separator() {
    return {Kind::Separator};
}

} // namespace

// clang-format off
std::vector<CommandRow> CommandTable::menus() {
    return {fileMenu(), editMenu(), puzzleMenu(), playMenu(), watchMenu(), helpMenu()};
}

CommandRow CommandTable::fileMenu() {
    return menu(tr("&File"), {
        command(Id::New, tr("&New"), QKeySequence::New),
        command(Id::NewBoard, tr("New &Board…"), ctrl | shift | Qt::Key_B),
        command(Id::Open, tr("&Open…"), QKeySequence::Open),
        command(Id::OpenPhoto, tr("Open a P&hoto or Screenshot…"), ctrl | shift | Qt::Key_O),
        list(Id::RecentFiles),
        list(Id::RecoveredWork),
        separator(),
        command(Id::Save, tr("&Save"), QKeySequence::Save),
        command(Id::SaveAs, tr("Save &As…"), {ctrl | shift | Qt::Key_S, QKeySequence::SaveAs}),
        command(Id::SaveSolution, tr("Save So&lution…"), Qt::Key_F2),
        command(Id::SaveAllSolutions, tr("Save All Solu&tions…"), shift | Qt::Key_F2),
        separator(),
        menu(tr("&Export"), {
            list(Id::BoardPictures),
            separator(),
            command(Id::ExportSelected, tr("Se&lected Puzzles…")),
            command(Id::ExportRatings, tr("Ra&tings as CSV…")),
            separator(),
            menu(tr("A Vie&w of the Search as Picture"), {
                list(Id::SearchPictures),
            }),
            command(Id::ExportSteps, tr("Search &Steps as Text…")),
            command(Id::ExportListing, tr("Code as a P&rogram…")),
            command(Id::ExportChart, tr("&Chart as CSV…")),
        }),
        command(Id::Print, tr("&Print or Save as PDF…"), QKeySequence::Print),
        separator(),
        command(Id::Quit, tr("&Quit"), {ctrl | Qt::Key_Q, QKeySequence::Quit}),
    });
}

CommandRow CommandTable::editMenu() {
    return menu(tr("&Edit"), {
        command(Id::EditMode, tr("&Edit Mode"), ctrl | Qt::Key_1, chooses(edit)),
        separator(),
        madeByQt(Id::Undo, tr("&Undo"), QKeySequence::Undo),
        madeByQt(Id::Redo, tr("&Redo"), redoKeys()),
        separator(),
        command(Id::Copy, tr("&Copy"), QKeySequence::Copy),
        menu(tr("Copy &As"), {
            list(Id::CopyAsLayouts),
        }),
        command(Id::Paste, tr("&Paste"), QKeySequence::Paste),
        separator(),
        command(Id::ClearBoard, tr("Clear &Board"), {}, needs(edit)),
        menu(tr("Rearran&ge"), {
            boardKey(Id::ShiftRowRight, tr("Shift Rest of Row R&ight"), Qt::Key_Insert, needs(edit)),
            boardKey(Id::ShiftRowLeft, tr("Shift Rest of Row Le&ft"), shift | Qt::Key_Delete, needs(edit)),
            separator(),
            command(Id::TurnClockwise, tr("&Turn Clockwise"), ctrl | Qt::Key_BracketRight),
            command(Id::TurnAnticlockwise, tr("Turn &Anticlockwise"), ctrl | Qt::Key_BracketLeft),
            command(Id::MirrorLeftToRight, tr("Mirror &Left to Right")),
            command(Id::MirrorTopToBottom, tr("Mirror Top to &Bottom")),
            command(Id::RelabelDigits, tr("&Relabel the Digits")),
            command(Id::Shuffle, tr("&Shuffle"), ctrl | Qt::Key_Backslash),
        }),
        separator(),
        command(Id::Preferences, tr("Prefere&nces…")),
        unlisted(tr("Theme"), {
            list(Id::Themes),
        }),
        unlisted(tr("Preferences"), {
            command(Id::NameHardestTechnique, tr("Name the Hardest Technique")),
            command(Id::ShowTimer, tr("Show Timer")),
        }),
    });
}

CommandRow CommandTable::puzzleMenu() {
    return menu(tr("P&uzzle"), {
        command(Id::Solve, tr("&Solve"), {ctrl | Qt::Key_Return, ctrl | Qt::Key_Enter}, showsSolution(edit)),
        command(Id::SolveAll, tr("Solve &All"), {ctrl | shift | Qt::Key_Return, ctrl | shift | Qt::Key_Enter}),
        menu(tr("Se&veral Solutions"), {
            command(Id::NextSolution, tr("&Next Solution"), Qt::Key_F3, showsSolution(edit)),
            command(Id::PreviousSolution, tr("&Previous Solution"), shift | Qt::Key_F3, showsSolution(edit)),
            command(Id::CountSolutions, tr("&Count Solutions"), {}, needs(edit)),
            command(Id::ShowUndecided, tr("Show &Undecided Cells"), {}, needs(edit)),
        }),
        unlisted(tr("Puzzle"), {
            command(Id::CheckClues, tr("Check the Clues"), {}, needs(edit)),
            command(Id::StopCheckingClues, tr("Stop Checking the Clues")),
            command(Id::DrawRegions, tr("Draw Regions"), Qt::Key_X, onlyIn(edit)),
        }),
        separator(),
        menu(Id::ExamplesMenu, tr("E&xamples"), {
            list(Id::Examples),
        }),
        command(Id::GeneratePuzzle, tr("&Generate a Puzzle…"), ctrl | shift | Qt::Key_G),
        menu(tr("&Make Puzzles"), {
            command(Id::GenerateMany, tr("&Generate Many…"), ctrl | shift | Qt::Key_M),
            command(Id::DesignByPattern, tr("&Design by Pattern…"), ctrl | shift | Qt::Key_D),
            command(Id::PrintBooklet, tr("Print a &Booklet…")),
            separator(),
            command(Id::ShowRedundant, tr("&Show Redundant Clues"), {}, needs(edit)),
            command(Id::RemoveRedundant, tr("&Remove Redundant Clues"), {}, needs(edit)),
        }),
        separator(),
        command(Id::NextPuzzle, tr("&Next Puzzle"), ctrl | Qt::Key_PageDown),
        command(Id::PreviousPuzzle, tr("&Previous Puzzle"), ctrl | Qt::Key_PageUp),
        menu(tr("&List of Puzzles"), {
            command(Id::ShowList, tr("Show the &List"), Qt::Key_F9),
            command(Id::FindPuzzle, tr("&Find in the List"), QKeySequence::Find),
            command(Id::AddPuzzle, tr("&Add Puzzle"), ctrl | shift | Qt::Key_N),
            command(Id::RemoveSelected, tr("&Remove Selected"), ctrl | Qt::Key_Delete),
            command(Id::FindDuplicates, tr("Find &Duplicates…"), ctrl | Qt::Key_D),
            command(Id::StopOrResumeChecking, tr("Stop Checking")),
        }),
    });
}

CommandRow CommandTable::playMenu() {
    return menu(tr("&Play"), {
        command(Id::PlayMode, tr("&Play Mode"), ctrl | Qt::Key_2, chooses(play)),
        command(Id::TypeAndCheck, tr("&Type and Check My Digits"), ctrl | Qt::Key_T, needs(play)),
        command(Id::Restart, tr("&Restart"), {}, needs(play)),
        command(Id::PractiseTechnique, tr("Pract&ise a Technique…"), ctrl | shift | Qt::Key_T),
        separator(),
        command(Id::Hint, tr("&Hint"), {ctrl | Qt::Key_H, Qt::Key_F4}, needs(play)),
        command(Id::Check, tr("&Check"), ctrl | Qt::Key_K, needs(play)),
        command(Id::ApplyStep, tr("&Apply Step"), {ctrl | shift | Qt::Key_H, shift | Qt::Key_F4}, needs(play)),
        command(Id::AllSteps, tr("&Steps"), ctrl | Qt::Key_L, needs(play)),
        separator(),
        menu(tr("N&otes"), {
            command(Id::PencilMarks, tr("&Pencil Marks"), Qt::Key_P, onlyIn(play)),
            command(Id::CornerMarks, tr("&Corner Marks"), Qt::Key_C, onlyIn(play)),
            command(Id::LinkCandidates, tr("&Join Candidates by a Link"), Qt::Key_J, onlyIn(play)),
            command(Id::AutomaticMarks, tr("A&utomatic Marks"), {}, needs(play)),
            separator(),
            command(Id::SelectSameDigit, tr("Select the Same &Digit"), Qt::Key_A, onlyIn(play)),
            command(Id::SwitchClueAndEntry, tr("S&witch Clue and Entry"), ctrl | Qt::Key_E, needs(play)),
        }),
        command(Id::MoreTools, tr("&More Tools"), ctrl | Qt::Key_M, needs(play)),
        separator(),
        command(Id::PauseTimer, tr("Pa&use Timer"), {}, needs(play)),
        unlisted(tr("Play"), {
            command(Id::PlayWithHints, tr("Play with Hints"), {}, chooses(play)),
            command(Id::PractiseAnother, tr("Another to Practise"), Qt::Key_N),
        }),
        unlisted(tr("Steps"), {
            command(Id::WholePath, tr("All Steps to the End"), ctrl | shift | Qt::Key_L, showsSolution(play)),
            command(Id::PreviousStep, tr("Previous Step"), alt | Qt::Key_Left, needs(play)),
            command(Id::NextStep, tr("Next Step"), alt | Qt::Key_Right, needs(play)),
            command(Id::ExplainTechnique, tr("Explain This Technique"), {}, needs(play)),
            command(Id::StopLookingForStep, tr("Stop Looking for a Step")),
        }),
        unlisted(tr("Proofs"), {
            command(Id::WalkProof, tr("Walk Through the Proof"), Qt::Key_W, onlyIn(play)),
            command(Id::NextProofLine, tr("Next Line"), alt | Qt::Key_Down, onlyIn(play)),
            command(Id::PreviousProofLine, tr("Previous Line"), alt | Qt::Key_Up, onlyIn(play)),
            command(Id::FoldProof, tr("Fold or Unfold"), Qt::Key_E, onlyIn(play)),
            command(Id::CopyStep, tr("Copy Step in Eureka Notation"), ctrl | shift | Qt::Key_E, onlyIn(play)),
            command(Id::CopyPath, tr("Copy All Steps"), ctrl | shift | Qt::Key_Y, onlyIn(play)),
        }),
        unlisted(tr("Colour"), {
            command(Id::FillCells, tr("Colour Cells"), Qt::Key_F, onlyIn(play)),
            command(Id::ColourCandidates, tr("Colour Candidates"), Qt::Key_D, onlyIn(play)),
            command(Id::NextColour, tr("Next Colour"), Qt::Key_G, onlyIn(play)),
            list(Id::Colours, onlyIn(play)),
        }),
        unlisted(tr("Highlight"), {
            command(Id::HighlightNextDigit, tr("The Digit That I Type Next"), Qt::Key_H, onlyIn(play)),
            list(Id::HighlightDigits, onlyIn(play)),
            command(Id::HighlightPairs, tr("Cells with Two Candidates"), Qt::Key_T, onlyIn(play)),
        }),
        unlisted(tr("What If"), {
            command(Id::SetBookmark, tr("Set a Bookmark"), Qt::Key_M, onlyIn(play)),
            command(Id::ReturnToBookmark, tr("Return to the Bookmark"), Qt::Key_R, onlyIn(play)),
            command(Id::KeepSinceBookmark, tr("Keep This Line"), Qt::Key_K, onlyIn(play)),
        }),
    });
}

CommandRow CommandTable::watchMenu() {
    return menu(tr("&Watch"), {
        command(Id::WatchMode, tr("&Watch Mode"), ctrl | Qt::Key_3, chooses(watch)),
        command(Id::CourseMode, tr("&Learn Backtracking"), ctrl | Qt::Key_4, chooses(course)),
        separator(),
        command(Id::RunOrPause, tr("&Run or Pause"), Qt::Key_F5, needs(watch)),
        command(Id::StepForward, tr("Step &Forward"), Qt::Key_F8, needs(watch)),
        command(Id::StepBack, tr("Step &Back"), Qt::Key_F7, needs(watch)),
        keyOnly(Id::ClickerForward, tr("Step Forward"), Qt::Key_PageDown, onlyIn(watch)),
        keyOnly(Id::ClickerBack, tr("Step Back"), Qt::Key_PageUp, onlyIn(watch)),
        command(Id::Stop, tr("&Stop"), Qt::Key_Escape),
        menu(tr("Sp&eed"), {
            command(Id::Faster, tr("&Faster"), {Qt::Key_F6, ctrl | Qt::Key_Period}),
            command(Id::Slower, tr("&Slower"), {shift | Qt::Key_F6, ctrl | Qt::Key_Comma}),
            command(Id::AutomaticSpeed, tr("&Automatic Speed")),
            command(Id::FinishSoon, tr("Finish in &Ten Seconds"), ctrl | Qt::Key_F5, needs(watch)),
            command(Id::RunBackwards, tr("Run &Backwards"), shift | Qt::Key_F5, needs(watch)),
        }),
        menu(tr("&Go To"), {
            command(Id::GoToStart, tr("Go to St&art"), ctrl | Qt::Key_Home, needs(watch)),
            command(Id::GoToEnd, tr("Go to &End"), ctrl | Qt::Key_End, needs(watch)),
            command(Id::GoToStep, tr("&Go to Step…"), ctrl | Qt::Key_G, needs(watch)),
            separator(),
            command(Id::NextGuess, tr("Next Guess"), ctrl | Qt::Key_Right, needs(watch)),
            command(Id::PreviousGuess, tr("Previous Guess"), ctrl | Qt::Key_Left, needs(watch)),
            command(Id::NextDeadEnd, tr("Next Dead End"), ctrl | Qt::Key_Down, needs(watch)),
            command(Id::PreviousDeadEnd, tr("Previous Dead End"), ctrl | Qt::Key_Up, needs(watch)),
            command(Id::NextFoundSolution, tr("Next Solution Found"), ctrl | shift | Qt::Key_Down, needs(watch)),
            command(Id::PreviousFoundSolution, tr("Previous Solution Found"), ctrl | shift | Qt::Key_Up, needs(watch)),
            command(Id::NextChangeOfCell, tr("Next Change of This Cell"), ctrl | shift | Qt::Key_Right, needs(watch)),
            command(Id::PreviousChangeOfCell, tr("Previous Change of This Cell"), ctrl | shift | Qt::Key_Left, needs(watch)),
        }),
        menu(Id::StrategyMenu, tr("S&trategy"), {
            list(Id::Strategies),
            separator(),
            command(Id::FindAllSolutions, tr("Find &All Solutions"), ctrl | shift | Qt::Key_A, needs(watch)),
        }),
        separator(),
        command(Id::ShowDebugger, tr("&Debugger"), Qt::Key_F12, needs(watch)),
        command(Id::Present, tr("&Present"), {Qt::Key_F11, QKeySequence::FullScreen}, needs(watch)),
        menu(tr("Check &My Solver"), {
            command(Id::SolverMode, tr("My &Solver Mode"), ctrl | Qt::Key_J, chooses(solver)),
            command(Id::RunSolver, tr("R&un My Solver"), ctrl | shift | Qt::Key_J, needs(solver)),
            command(Id::WatchOwnSolver, tr("&Watch My Solver Run"), ctrl | shift | Qt::Key_W, needs(solver)),
            separator(),
            command(Id::ReplayLog, tr("&Replay a Log…"), ctrl | Qt::Key_R),
            command(Id::GoToFinding, tr("Go to the &Finding"), ctrl | shift | Qt::Key_R, needs(watch)),
            command(Id::CloseLog, tr("&Close the Steps")),
        }),
        unlisted(Id::SolverMenu, tr("My Solver"), {
            command(Id::JudgeOptions, tr("Puzzles and Time Limit…")),
            separator(),
            command(Id::ChooseSolver, tr("Choose a Source File…")),
            command(Id::ChooseSolverFolder, tr("Choose a Folder…")),
            command(Id::TypeSolverCommand, tr("Use a Command…")),
            command(Id::CloseSolver, tr("Close My Solver")),
            separator(),
            command(Id::SolverManual, tr("How to Find a Bug")),
        }),
        unlisted(tr("My Solver"), {
            command(Id::CheckOwnSolver, tr("Check a Solver That You Wrote"), {}, chooses(solver)),
            list(Id::SolverViews, needs(solver)),
            command(Id::CancelSolver, tr("Stop My Solver")),
            command(Id::KeepShownPuzzle, tr("Edit This Puzzle"), {}, onlyIn(solver)),
            command(Id::SaveSolverTable, tr("Save the Table of Solvers…")),
        }),
        unlisted(tr("Watch"), {
            command(Id::WatchSolver, tr("Watch the Solver"), {}, chooses(watch)),
            keyOnly(Id::WatchWhenStuck, tr("Watch the Solver"), {}, chooses(watch)),
        }),
        unlisted(tr("Debugger"), {
            command(Id::StepByLine, tr("Step by Line"), Qt::Key_L, onlyIn(watch)),
            command(Id::StepInto, tr("Step Into"), Qt::Key_I, onlyIn(watch)),
            command(Id::StepOver, tr("Step Over"), Qt::Key_O, onlyIn(watch)),
            command(Id::StepOut, tr("Step Out"), Qt::Key_U, onlyIn(watch)),
            command(Id::BackInto, tr("Back Into"), shift | Qt::Key_I, onlyIn(watch)),
            command(Id::BackOver, tr("Back Over"), shift | Qt::Key_O, onlyIn(watch)),
            command(Id::BackOut, tr("Back Out"), shift | Qt::Key_U, onlyIn(watch)),
            command(Id::Steer, tr("Steer"), Qt::Key_S, onlyIn(watch)),
            command(Id::Predict, tr("Predict"), Qt::Key_Q, onlyIn(watch)),
        }),
        unlisted(Id::LanguageMenu, tr("Language of the Code"), {
            list(Id::Languages),
            separator(),
            command(Id::PlainListing, tr("Plain Loop, No Bitmask"), shift | Qt::Key_L, onlyIn(watch)),
        }),
        unlisted(Id::BreakpointMenu, tr("Breakpoints"), {
            menu(tr("At a &Line"), {
                list(Id::BreakAtLines),
            }),
            command(Id::BreakAtCell, tr("At the Cursor's &Cell"), Qt::Key_B, onlyIn(watch)),
            command(Id::BreakAtDepth, tr("At a &Depth…")),
            command(Id::BreakAtDeadEnds, tr("At Dead &Ends")),
            separator(),
            command(Id::RemoveBreakpoints, tr("&Remove All")),
        }),
        unlisted(tr("View"), {
            list(Id::SearchViews, needs(watch)),
            command(Id::NextView, tr("Next View"), Qt::Key_V, onlyIn(watch)),
            command(Id::NextSubstep, tr("Next Revision or Column"), Qt::Key_BracketRight, onlyIn(watch)),
            command(Id::PreviousSubstep, tr("Previous Revision or Column"), Qt::Key_BracketLeft, onlyIn(watch)),
        }),
        unlisted(Id::LessonFileMenu, tr("Lesson Files"), {
            command(Id::SaveLesson, tr("Save a Copy of This Lesson…"), {}, onlyIn(course)),
            command(Id::OpenLesson, tr("Open a Lesson File…"), {}, needs(course)),
        }),
        unlisted(tr("Timeline"), {
            list(Id::TimelineCharts, needs(watch)),
            command(Id::ZoomTimelineIn, tr("Zoom Timeline In"), {ctrl | Qt::Key_Plus, QKeySequence::ZoomIn}, needs(watch)),
            command(Id::ZoomTimelineOut, tr("Zoom Timeline Out"), {ctrl | Qt::Key_Minus, QKeySequence::ZoomOut}, needs(watch)),
            command(Id::WholeTimeline, tr("Whole Timeline"), ctrl | Qt::Key_0),
        }),
    });
}

CommandRow CommandTable::helpMenu() {
    return menu(tr("&Help"), {
        command(Id::FindCommand, tr("&Find a Command…"), ctrl | shift | Qt::Key_P),
        separator(),
        command(Id::Manual, tr("&Manual"), {Qt::Key_F1, QKeySequence::HelpContents}),
        command(Id::KeysPage, tr("&Keys")),
        command(Id::TechniquesPage, tr("&Techniques")),
        separator(),
        command(Id::About, tr("&About Lowbit")),
    });
}
// clang-format on

} // namespace lowbit
