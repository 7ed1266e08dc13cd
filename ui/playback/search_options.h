#pragma once

#include "core/listing/code_listing.h"
#include "core/search/strategies.h"

#include <QObject>

namespace lowbit {

/// The views that the panel beside the board can show. Only arc consistency has a Queue, and only
/// exact cover has a Matrix.
enum class SearchView : std::uint8_t { Code, Tree, Effort, Compare, Chart, Queue, Matrix };

/// The greatest number of strategies that Compare runs at once.
inline constexpr std::size_t maxCompared = 4;

/// What the user has chosen to look at in Watch mode.
///
/// Each widget of the mode gets its state only from these options and the PlaybackController. So
/// the full-screen presentation can create a second set of the widgets, and both sets show the same
/// thing.
class SearchOptions : public QObject {
    Q_OBJECT

public:
    using QObject::QObject;

    Strategy strategy() const { return strategy_; }
    void setStrategy(Strategy strategy);
    /// Switches to a newly loaded log, which is the list of steps that a user's own solver printed.
    /// The Compare view will compare the log with the strategy `rival`.
    void showLog(Strategy rival);
    bool showsLog() const { return strategy_ == Strategy::Log; }
    Goal goal() const { return showsLog() ? Goal::FirstSolution : goal_; }
    void setGoal(Goal goal);

    /// Returns the two to four strategies that Compare runs, sorted. They always include
    /// strategy(). They include Strategy::Log only while the log is shown.
    const std::vector<Strategy>& compared() const { return compared_; }
    /// Returns whether adding or removing the strategy would leave two to four strategies.
    bool canToggleCompared(Strategy strategy) const;
    void toggleCompared(Strategy strategy);
    /// Returns the strategies to run beside strategy(). Only the Compare view has any.
    std::vector<Strategy> rivals() const;

    /// Returns whether the debugger, the detailed form of Watch mode, is open. Without it, Watch
    /// mode shows only the board, one sentence, the board's legend and a few playback controls.
    bool showsDebugger() const { return showsDebugger_; }
    void openDebugger() { set(showsDebugger_, true); }
    /// Closes the debugger. The view is reset to SearchView::Code, because that view does not
    /// change how the board is drawn.
    void closeDebugger();

    SearchView view() const { return view_; }
    /// Opens the debugger at this view.
    void setView(SearchView view);
    bool offers(SearchView view) const;
    /// Returns the next view that is offered, or the first view if the debugger is closed.
    SearchView nextView() const;
    /// Returns ListingStyle::Plain if the user has asked for it, and the strategy has such a
    /// listing.
    ListingStyle style() const {
        return hasPlainListing(strategy_) ? style_ : ListingStyle::Bitmask;
    }
    void setStyle(ListingStyle style) { set(style_, style); }
    Language language() const { return language_; }
    void setLanguage(Language language) { set(language_, language); }

    // SearchState clears the inspected call and cell, and the substep, when another step or line is
    // shown.

    /// Returns the call that the user selected in the call stack. Its variables are shown instead
    /// of the variables of the innermost call.
    std::optional<std::size_t> inspectedCall() const { return inspectedCall_; }
    void inspectCall(std::optional<std::size_t> call) { set(inspectedCall_, call); }
    /// Returns the cell that the user selected. Its masks are shown instead of the masks of the
    /// step.
    std::optional<Cell> inspectedCell() const { return inspectedCell_; }
    void inspectCell(std::optional<Cell> cell) { set(inspectedCell_, cell); }

    /// A step has "substeps": the revisions in the Queue view, and the columns in the Matrix view.
    /// Returns how many of them are shown as done. A number past their end means all of them.
    std::size_t substep() const { return substep_; }
    void setSubstep(std::size_t substep) { set(substep_, substep); }
    static constexpr std::size_t lastSubstep = SIZE_MAX;

signals:
    /// Emitted when the strategy or the goal has changed, so that the search must start again.
    void strategyChanged();
    /// Emitted when any option changes, including the strategy.
    void changed();

private:
    template <typename T>
    void set(T& member, const T& value) {
        if (std::exchange(member, value) != value)
            emit changed();
    }

    Strategy strategy_ = Strategy::Mrv;
    std::vector<Strategy> compared_{Strategy::Sequential, Strategy::Mrv};
    Goal goal_ = Goal::FirstSolution;
    bool showsDebugger_ = false;
    SearchView view_ = SearchView::Code;
    Language language_ = Language::Cpp;
    ListingStyle style_ = ListingStyle::Bitmask;
    std::size_t substep_ = lastSubstep;
    std::optional<std::size_t> inspectedCall_;
    std::optional<Cell> inspectedCell_;
};

} // namespace lowbit
