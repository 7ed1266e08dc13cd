#pragma once

#include "core/listing/code_listing.h"
#include "core/search/strategies.h"

#include <QObject>

namespace lowbit {

/// The views that the panel beside the board can show.
enum class SearchView : std::uint8_t { Code, Tree, Effort, Compare, Chart };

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
    Language language() const { return language_; }
    void setLanguage(Language language) { set(language_, language); }

    // SearchState clears the inspected call and cell when another step or line is shown.

    /// Returns the call that the user selected in the call stack. Its variables are shown instead
    /// of the variables of the innermost call.
    std::optional<std::size_t> inspectedCall() const { return inspectedCall_; }
    void inspectCall(std::optional<std::size_t> call) { set(inspectedCall_, call); }
    /// Returns the cell that the user selected. Its masks are shown instead of the masks of the
    /// step.
    std::optional<Cell> inspectedCell() const { return inspectedCell_; }
    void inspectCell(std::optional<Cell> cell) { set(inspectedCell_, cell); }

signals:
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
    bool showsDebugger_ = false;
    SearchView view_ = SearchView::Code;
    Language language_ = Language::Cpp;
    std::optional<std::size_t> inspectedCall_;
    std::optional<Cell> inspectedCell_;
};

} // namespace lowbit
