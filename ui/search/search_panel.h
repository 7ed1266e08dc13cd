#pragma once

#include "ui/charts/compare_view.h"
#include "ui/charts/effort_legend.h"
#include "ui/charts/tree_view.h"
#include "ui/charts/trial_chart.h"
#include "ui/code/call_stack_view.h"
#include "ui/code/code_view.h"
#include "ui/code/log_view.h"
#include "ui/code/step_card.h"
#include "ui/commands/commands.h"
#include "ui/parts/widgets.h"
#include "ui/search/search_state.h"
#include "ui/source/call_inspector.h"
#include "ui/source/running_source.h"

#include <QStackedLayout>

namespace lowbit {

/// The panel beside the board in Watch. While the debugger is closed, it shows an OverviewPanel.
/// The debugger shows the chosen view, the step's explanation and masks, and the call stack. The
/// views Compare, Chart and Matrix fill the whole panel. For a recording of a user's own solver,
/// the view Code shows that solver's source and variables.
class SearchPanel : public QWidget {
    Q_OBJECT

public:
    /// If `commands` is null, the panel is made for the full-screen presentation. It then has no
    /// buttons and no call stack, and the step's explanation is at the top.
    SearchPanel(SearchState& state, const Commands* commands);

    // The parts that can be exported as pictures.
    const CodeView& code() const { return *code_; }
    const LogView& log() const { return *log_; }
    const SourceView& source() const { return *source_; }
    const CallInspector& inspector() const { return *inspector_; }
    const StepCard& step() const { return *step_; }
    const CallStackView& stack() const { return *stack_; }
    const TreeView& tree() const { return *tree_; }
    const EffortLegend& effort() const { return *effort_; }
    const CompareView& compare() const { return *compare_; }
    const TrialChart& chart() const { return *chart_; }

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    QWidget* makeCodePage(const Commands* commands);
    QWidget* makeTreePage();
    QWidget* makeComparePage();
    QWidget* makeChartPage();
    void arrange();
    void arrangeSide(bool wide, bool showsSource);

    SearchState* state_;
    bool presents_;
    CodeView* code_;
    LogView* log_;
    RunningSource* source_;
    CallInspector* inspector_;
    StepCard* step_;
    CallStackView* stack_;
    TreeView* tree_;
    EffortLegend* effort_;
    CompareView* compare_;
    TrialChart* chart_;
    QStackedLayout* views_ = new QStackedLayout;
    QWidget* language_ = nullptr;
    QWidget* breakpoints_ = nullptr;
    QWidget* side_ = new QWidget;
    Card* stackCard_ = new Card;
    QLabel* stackHeading_;
    QWidget* overview_;
    QWidget* debugger_ = new QWidget;
    Card* key_ = new Card;
    QBoxLayout* cards_ = new QBoxLayout(QBoxLayout::TopToBottom);
};

} // namespace lowbit
