#pragma once

#include "ui/charts/compare_view.h"
#include "ui/charts/effort_legend.h"
#include "ui/charts/tree_view.h"
#include "ui/charts/trial_chart.h"
#include "ui/code/call_stack_view.h"
#include "ui/code/code_view.h"
#include "ui/code/log_view.h"
#include "ui/code/step_card.h"
#include "ui/search/search_actions.h"

#include <QStackedLayout>

namespace lowbit {

/// What stands beside the board in Search: the chosen view, the step's sentence and masks, and the
/// call stack. Compare and Chart take all of it.
class SearchPanel : public QWidget {
    Q_OBJECT

public:
    /// Without buttons it is for a presentation: it has the sentence on top, and no call stack.
    SearchPanel(SearchLab& lab, const SearchActions::Buttons* buttons);

    // For exports.
    const CodeView& code() const { return *code_; }
    const LogView& log() const { return *log_; }
    const StepCard& step() const { return *step_; }
    const CallStackView& stack() const { return *stack_; }
    const TreeView& tree() const { return *tree_; }
    const EffortLegend& effort() const { return *effort_; }
    const CompareView& compare() const { return *compare_; }
    const TrialChart& chart() const { return *chart_; }

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    QWidget* makeCodePage(const SearchActions::Buttons* buttons);
    QWidget* makeComparePage();
    QWidget* makeChartPage();
    void arrange();

    SearchLab* lab_;
    bool presents_;
    CodeView* code_;
    LogView* log_;
    StepCard* step_;
    CallStackView* stack_;
    TreeView* tree_;
    EffortLegend* effort_;
    CompareView* compare_;
    TrialChart* chart_;
    QStackedLayout* views_ = new QStackedLayout;
    QWidget* language_ = nullptr;
    QWidget* side_ = new QWidget;
    Card* stackCard_ = new Card;
    QLabel* stackHeading_;
    Card* key_ = new Card;
    QBoxLayout* cards_ = new QBoxLayout(QBoxLayout::TopToBottom);
};

} // namespace lowbit
