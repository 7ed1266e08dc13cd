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
constexpr auto search = ModeId::Search;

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
/// Returns a list row for a single action that a Qt class makes, such as QUndoStack's Undo. The
/// text is used only in the manual's page of keys.
CommandRow madeByQt(Id id, const QString& text, const Keys& keys) {
    return {Kind::List, id, text, keys};
}
CommandRow menu(Id id, const QString& title, std::vector<CommandRow> rows) {
    return {.kind = Kind::Menu, .id = id, .text = title, .rows = std::move(rows)};
}
CommandRow menu(const QString& title, std::vector<CommandRow> rows) {
    return menu(Id::None, title, std::move(rows));
}
CommandRow separator() {
    return {Kind::Separator};
}

} // namespace

// clang-format off
std::vector<CommandRow> CommandTable::menus() {
    return {fileMenu(), editMenu(), puzzleMenu(),
            menu(Id::ExamplesMenu, tr("E&xamples"), {list(Id::Examples)}),
            playMenu(), searchMenu(), collectionMenu(), viewMenu(), helpMenu()};
}

CommandRow CommandTable::fileMenu() {
    return menu(tr("&File"), {
        command(Id::New, tr("&New"), QKeySequence::New),
        command(Id::Open, tr("&Open…"), QKeySequence::Open),
        command(Id::OpenPhoto, tr("Open a P&hoto or Screenshot…"), ctrl | shift | Qt::Key_O),
        list(Id::RecentFiles),
        list(Id::RecoveredWork),
        separator(),
        command(Id::Save, tr("&Save"), QKeySequence::Save),
        command(Id::SaveAs, tr("Save &As…"), {ctrl | shift | Qt::Key_S, QKeySequence::SaveAs}),
        menu(tr("&Export"), {
            command(Id::ExportPdf, tr("P&DF…")),
            list(Id::BoardPictures),
            menu(tr("Search P&anel as Picture"), {
                list(Id::SearchPictures),
            }),
            command(Id::ExportSteps, tr("Search &Steps as Text…")),
            command(Id::ExportListing, tr("Code as a P&rogram…")),
            command(Id::ExportChart, tr("&Chart as CSV…")),
        }),
        command(Id::Print, tr("&Print…"), QKeySequence::Print),
        separator(),
        command(Id::Quit, tr("&Quit"), {ctrl | Qt::Key_Q, QKeySequence::Quit}),
    });
}

CommandRow CommandTable::editMenu() {
    return menu(tr("&Edit"), {
        madeByQt(Id::Undo, tr("&Undo"), QKeySequence::Undo),
        madeByQt(Id::Redo, tr("&Redo"), redoKeys()),
        separator(),
        command(Id::Copy, tr("&Copy"), QKeySequence::Copy),
        menu(tr("Copy &As"), {
            list(Id::CopyAsLayouts),
        }),
        command(Id::Paste, tr("&Paste"), QKeySequence::Paste),
        separator(),
        command(Id::SelectSameDigit, tr("Select the Same &Digit"), Qt::Key_A, onlyIn(play)),
        command(Id::SwitchClueAndEntry, tr("S&witch Clue and Entry"), ctrl | Qt::Key_E, needs(play)),
        boardKey(Id::ShiftRowRight, tr("Shift Rest of Row R&ight"), Qt::Key_Insert, needs(edit)),
        boardKey(Id::ShiftRowLeft, tr("Shift Rest of Row &Left"), shift | Qt::Key_Delete, needs(edit)),
        command(Id::ClearBoard, tr("Clear &Board"), {}, needs(edit)),
        menu(tr("Rearran&ge"), {
            command(Id::TurnClockwise, tr("&Turn Clockwise"), ctrl | Qt::Key_BracketRight),
            command(Id::TurnAnticlockwise, tr("Turn &Anticlockwise"), ctrl | Qt::Key_BracketLeft),
            command(Id::MirrorLeftToRight, tr("Mirror &Left to Right")),
            command(Id::MirrorTopToBottom, tr("Mirror Top to &Bottom")),
            command(Id::RelabelDigits, tr("&Relabel the Digits")),
            command(Id::Shuffle, tr("&Shuffle"), ctrl | Qt::Key_Backslash),
        }),
    });
}

CommandRow CommandTable::puzzleMenu() {
    return menu(tr("&Puzzle"), {
        command(Id::FirstLesson, tr("Watch a &First Lesson")),
        command(Id::NewPuzzle, tr("Ne&w Puzzle…"), ctrl | shift | Qt::Key_G),
        command(Id::DesignByPattern, tr("&Design by Pattern…"), ctrl | shift | Qt::Key_D),
        command(Id::PractiseTechnique, tr("Pr&actise a Technique…"), ctrl | shift | Qt::Key_T),
        separator(),
        command(Id::PlayWithHints, tr("Play with &Hints"), {}, chooses(play)),
        command(Id::TypeAndCheck, tr("&Type and Check My Digits"), ctrl | Qt::Key_T, needs(play)),
        command(Id::WatchSolver, tr("Watch the So&lver"), {}, chooses(search)),
        separator(),
        command(Id::Solve, tr("&Solve"), {ctrl | Qt::Key_Return, ctrl | Qt::Key_Enter}, showsSolution),
        command(Id::NextSolution, tr("&Next Solution"), Qt::Key_F3, showsSolution),
        command(Id::PreviousSolution, tr("&Previous Solution"), shift | Qt::Key_F3, showsSolution),
        command(Id::CountSolutions, tr("&Count Solutions"), {}, needs(edit)),
        command(Id::ShowUndecided, tr("Show &Undecided Cells"), {}, needs(edit)),
        separator(),
        command(Id::ShowRedundant, tr("Show &Redundant Clues"), {}, needs(edit)),
        command(Id::Minimise, tr("&Minimise"), {}, needs(edit)),
        command(Id::NameHardestTechnique, tr("Name the Hardest T&echnique")),
    });
}

CommandRow CommandTable::playMenu() {
    return menu(tr("P&lay"), {
        command(Id::Hint, tr("&Hint"), {ctrl | Qt::Key_H, Qt::Key_F4}, needs(play)),
        command(Id::Check, tr("&Check"), ctrl | Qt::Key_K, needs(play)),
        command(Id::ApplyStep, tr("&Apply Step"), {ctrl | shift | Qt::Key_H, shift | Qt::Key_F4}, needs(play)),
        menu(tr("&Steps"), {
            command(Id::AllSteps, tr("All &Steps"), ctrl | Qt::Key_L, needs(play)),
            command(Id::WholePath, tr("&Whole Path"), ctrl | shift | Qt::Key_L, needs(play)),
            command(Id::PreviousStep, tr("Pre&vious Step"), alt | Qt::Key_Left, needs(play)),
            command(Id::NextStep, tr("&Next Step"), alt | Qt::Key_Right, needs(play)),
            command(Id::ExplainTechnique, tr("&Explain This Technique"), {}, needs(play)),
            command(Id::StopLookingForStep, tr("Stop Searchin&g for a Step")),
            command(Id::WatchWhenStuck, tr("Watch the Search"), {}, chooses(search)),
        }),
        menu(tr("&Proofs"), {
            command(Id::WalkProof, tr("&Walk Through the Proof"), Qt::Key_W, onlyIn(play)),
            command(Id::NextProofLine, tr("&Next Line"), alt | Qt::Key_Down, onlyIn(play)),
            command(Id::PreviousProofLine, tr("&Previous Line"), alt | Qt::Key_Up, onlyIn(play)),
            command(Id::FoldProof, tr("&Fold or Unfold"), Qt::Key_E, onlyIn(play)),
            command(Id::CopyStep, tr("Copy Step in &Eureka Notation"), ctrl | shift | Qt::Key_E, onlyIn(play)),
            command(Id::CopyPath, tr("Copy the Whole Pa&th"), ctrl | shift | Qt::Key_Y, onlyIn(play)),
        }),
        separator(),
        menu(tr("N&otes"), {
            command(Id::PencilMarks, tr("&Pencil Marks"), Qt::Key_P, onlyIn(play)),
            command(Id::CornerMarks, tr("&Corner Marks"), Qt::Key_C, onlyIn(play)),
            command(Id::LinkCandidates, tr("&Join Candidates by a Link"), Qt::Key_J, onlyIn(play)),
            separator(),
            command(Id::AutomaticMarks, tr("A&utomatic Marks"), {}, needs(play)),
        }),
        menu(tr("Co&lour"), {
            command(Id::FillCells, tr("&Fill the Selected Cells"), Qt::Key_F, onlyIn(play)),
            command(Id::ColourCandidates, tr("Colour Can&didates"), Qt::Key_D, onlyIn(play)),
            command(Id::NextColour, tr("&Next Colour"), Qt::Key_G, onlyIn(play)),
            separator(),
            list(Id::Colours, onlyIn(play)),
        }),
        menu(tr("Hi&ghlight"), {
            command(Id::HighlightNextDigit, tr("The &Digit That I Type Next"), Qt::Key_H, onlyIn(play)),
            list(Id::HighlightDigits, onlyIn(play)),
            command(Id::HighlightPairs, tr("Cells with &Two Candidates"), Qt::Key_T, onlyIn(play)),
        }),
        menu(tr("What I&f"), {
            command(Id::SetBookmark, tr("Set a Book&mark"), Qt::Key_M, onlyIn(play)),
            command(Id::ReturnToBookmark, tr("&Return to the Bookmark"), Qt::Key_R, onlyIn(play)),
            command(Id::KeepSinceBookmark, tr("&Keep This Line"), Qt::Key_K, onlyIn(play)),
        }),
        command(Id::MoreTools, tr("&More Tools"), ctrl | Qt::Key_M, needs(play)),
        separator(),
        menu(tr("&Timer"), {
            command(Id::PauseTimer, tr("Pause &Timer"), {}, needs(play)),
            command(Id::ShowTimer, tr("Show T&imer")),
        }),
        command(Id::Restart, tr("&Restart"), {}, needs(play)),
        command(Id::PractiseAnother, tr("A&nother to Practise"), Qt::Key_N),
    });
}

CommandRow CommandTable::searchMenu() {
    return menu(tr("&Search"), {
        command(Id::PlayOrPause, tr("&Play or Pause"), Qt::Key_F5, needs(search)),
        command(Id::PlayBackwards, tr("Play Back&wards"), shift | Qt::Key_F5, needs(search)),
        command(Id::FinishSoon, tr("F&inish in Ten Seconds"), ctrl | Qt::Key_F5, needs(search)),
        command(Id::Stop, tr("&Stop"), Qt::Key_Escape),
        separator(),
        command(Id::StepForward, tr("Step &Forward"), Qt::Key_F8, needs(search)),
        command(Id::StepBack, tr("Step &Back"), Qt::Key_F7, needs(search)),
        keyOnly(Id::ClickerForward, tr("Step &Forward"), Qt::Key_PageDown, onlyIn(search)),
        keyOnly(Id::ClickerBack, tr("Step &Back"), Qt::Key_PageUp, onlyIn(search)),
        command(Id::Faster, tr("Fas&ter"), {Qt::Key_F6, ctrl | Qt::Key_Period}),
        command(Id::Slower, tr("S&lower"), {shift | Qt::Key_F6, ctrl | Qt::Key_Comma}),
        separator(),
        menu(Id::StrategyMenu, tr("St&rategy"), {
            list(Id::Strategies),
        }),
        menu(tr("&Go To"), {
            command(Id::GoToStart, tr("Go to St&art"), ctrl | Qt::Key_Home, needs(search)),
            command(Id::GoToEnd, tr("Go to &End"), ctrl | Qt::Key_End, needs(search)),
            command(Id::GoToStep, tr("&Go to Step…"), ctrl | Qt::Key_G, needs(search)),
            separator(),
            command(Id::NextGuess, tr("Next Guess"), ctrl | Qt::Key_Right, needs(search)),
            command(Id::PreviousGuess, tr("Previous Guess"), ctrl | Qt::Key_Left, needs(search)),
            command(Id::NextDeadEnd, tr("Next Dead End"), ctrl | Qt::Key_Down, needs(search)),
            command(Id::PreviousDeadEnd, tr("Previous Dead End"), ctrl | Qt::Key_Up, needs(search)),
            command(Id::NextChangeOfCell, tr("Next Change of This Cell"), ctrl | shift | Qt::Key_Right, needs(search)),
            command(Id::PreviousChangeOfCell, tr("Previous Change of This Cell"), ctrl | shift | Qt::Key_Left, needs(search)),
        }),
        menu(tr("&Code"), {
            command(Id::StepByLine, tr("Step by &Line"), Qt::Key_L, onlyIn(search)),
            command(Id::StepInto, tr("Step &Into"), Qt::Key_I, onlyIn(search)),
            command(Id::StepOver, tr("Step &Over"), Qt::Key_O, onlyIn(search)),
            command(Id::StepOut, tr("Step O&ut"), Qt::Key_U, onlyIn(search)),
            separator(),
            command(Id::BackInto, tr("Back Into"), shift | Qt::Key_I, onlyIn(search)),
            command(Id::BackOver, tr("Back Over"), shift | Qt::Key_O, onlyIn(search)),
            command(Id::BackOut, tr("Back Out"), shift | Qt::Key_U, onlyIn(search)),
            separator(),
            menu(Id::LanguageMenu, tr("L&anguage"), {
                list(Id::Languages),
            }),
        }),
        menu(Id::BreakpointMenu, tr("Brea&kpoints"), {
            menu(tr("At a &Line"), {
                list(Id::BreakAtLines),
            }),
            command(Id::BreakAtCell, tr("At the Cursor's &Cell"), Qt::Key_B, onlyIn(search)),
            command(Id::BreakAtDepth, tr("At a &Depth…")),
            command(Id::BreakAtDeadEnds, tr("At Dead &Ends")),
            separator(),
            command(Id::RemoveBreakpoints, tr("&Remove All")),
        }),
        separator(),
        command(Id::Steer, tr("St&eer"), Qt::Key_S, onlyIn(search)),
        command(Id::Predict, tr("Pre&dict"), Qt::Key_Q, onlyIn(search)),
        command(Id::Present, tr("Prese&nt"), {Qt::Key_F11, QKeySequence::FullScreen}, needs(search)),
        separator(),
        menu(tr("Check &My Solver"), {
            command(Id::JudgeProgram, tr("&Judge a Program…"), ctrl | Qt::Key_J),
            command(Id::ReplayLog, tr("&Replay a Log…"), ctrl | Qt::Key_R),
            command(Id::GoToFinding, tr("Go to the Log's &Finding"), ctrl | shift | Qt::Key_R, needs(search)),
            command(Id::CloseLog, tr("&Close the Log")),
        }),
    });
}

CommandRow CommandTable::collectionMenu() {
    return menu(tr("&Collection"), {
        command(Id::GenerateMany, tr("&Generate Many…"), ctrl | shift | Qt::Key_M),
        command(Id::PrintBooklet, tr("Print a &Booklet…")),
        separator(),
        command(Id::NextPuzzle, tr("&Next Puzzle"), ctrl | Qt::Key_PageDown),
        command(Id::PreviousPuzzle, tr("&Previous Puzzle"), ctrl | Qt::Key_PageUp),
        command(Id::FindPuzzle, tr("&Find"), QKeySequence::Find),
        command(Id::AddPuzzle, tr("&Add Puzzle"), ctrl | shift | Qt::Key_N),
        command(Id::RemoveSelected, tr("&Remove Selected"), ctrl | Qt::Key_Delete),
        command(Id::FindDuplicates, tr("Find &Duplicates…"), ctrl | Qt::Key_D),
        command(Id::StopOrResumeChecking, tr("Stop Checking")),
        separator(),
        command(Id::ExportSelected, tr("Export &Selected…")),
        command(Id::ExportSolutions, tr("Export All S&olutions…")),
        command(Id::ExportRatings, tr("Export Ratings as &CSV…")),
    });
}

CommandRow CommandTable::viewMenu() {
    return menu(tr("&View"), {
        command(Id::EditMode, tr("&Edit"), ctrl | Qt::Key_1, chooses(edit)),
        command(Id::PlayMode, tr("&Play"), ctrl | Qt::Key_2, chooses(play)),
        command(Id::SearchMode, tr("&Search"), ctrl | Qt::Key_3, chooses(search)),
        separator(),
        menu(tr("Search P&anel"), {
            list(Id::SearchViews, needs(search)),
            command(Id::NextView, tr("Ne&xt View"), Qt::Key_V, onlyIn(search)),
        }),
        menu(tr("Search T&imeline"), {
            list(Id::TimelineCharts, needs(search)),
            command(Id::ZoomTimelineIn, tr("Zoom Timeline &In"), {ctrl | Qt::Key_Plus, QKeySequence::ZoomIn}, needs(search)),
            command(Id::ZoomTimelineOut, tr("Zoom Timeline &Out"), {ctrl | Qt::Key_Minus, QKeySequence::ZoomOut}, needs(search)),
            command(Id::WholeTimeline, tr("&Whole Timeline"), ctrl | Qt::Key_0),
        }),
        command(Id::ShowList, tr("Show the &List"), Qt::Key_F9),
        separator(),
        menu(tr("&Theme"), {
            list(Id::Themes),
        }),
    });
}

CommandRow CommandTable::helpMenu() {
    return menu(tr("&Help"), {
        command(Id::Manual, tr("&Manual"), {Qt::Key_F1, QKeySequence::HelpContents}),
        command(Id::KeysPage, tr("&Keys")),
        command(Id::TechniquesPage, tr("&Techniques")),
        command(Id::About, tr("&About Lowbit")),
    });
}
// clang-format on

} // namespace lowbit
