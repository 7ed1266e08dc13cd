#pragma once

#include "core/listing/code_listing.h"
#include "core/search/strategies.h"

#include <QObject>

namespace lowbit {

/// A way to look at the search, beside the board.
enum class SearchView : std::uint8_t { Code, Tree, Effort, Compare, Chart };

inline constexpr std::size_t mostCompared = 4;

/// What the person has chosen to look at. Every widget of the search follows this and the playback,
/// so a second set of them, as in a presentation, needs no wiring of its own.
class SearchOptions : public QObject {
    Q_OBJECT

public:
    using QObject::QObject;

    Strategy strategy() const { return strategy_; }
    void setStrategy(Strategy strategy);
    /// Turns to a new log, which Compare sets against this strategy.
    void showLog(Strategy rival);
    bool showsLog() const { return strategy_ == Strategy::Log; }

    /// Those that Compare runs: from two to four, in their order, with strategy() among them.
    /// A log is one of them only while it is strategy().
    const std::vector<Strategy>& compared() const { return compared_; }
    bool canToggleCompared(Strategy strategy) const;
    void toggleCompared(Strategy strategy);
    /// Those to run beside strategy() in the present view.
    std::vector<Strategy> rivals() const;

    SearchView view() const { return view_; }
    void setView(SearchView view) { set(view_, view); }
    Language language() const { return language_; }
    void setLanguage(Language language) { set(language_, language); }

    // These two are forgotten when the search moves on.
    /// A call of the stack whose variables are shown in place of the innermost one's.
    std::optional<std::size_t> inspectedCall() const { return inspectedCall_; }
    void inspectCall(std::optional<std::size_t> call) { set(inspectedCall_, call); }
    /// A cell whose masks are shown in place of the step's.
    std::optional<Cell> inspectedCell() const { return inspectedCell_; }
    void inspectCell(std::optional<Cell> cell) { set(inspectedCell_, cell); }

signals:
    void strategyChanged();
    void changed();

private:
    template <typename T>
    void set(T& option, const T& value) {
        if (std::exchange(option, value) != value)
            emit changed();
    }

    Strategy strategy_ = Strategy::Mrv;
    std::vector<Strategy> compared_{Strategy::Sequential, Strategy::Mrv};
    SearchView view_ = SearchView::Code;
    Language language_ = Language::Cpp;
    std::optional<std::size_t> inspectedCall_;
    std::optional<Cell> inspectedCell_;
};

} // namespace lowbit
