#pragma once

#include "ui/commands/commands.h"
#include "ui/judge/run_view.h"
#include "ui/judge/shown_case.h"
#include "ui/source/source_view.h"

#include <QStackedLayout>

namespace lowbit {

/// The panel "My Solver". Until a solver is open, it shows the ways to open a solver. Then it shows
/// the solver's name with the buttons that start it, one of several views, and the ReportCard.
class SolverPanel : public QWidget {
    Q_OBJECT

public:
    SolverPanel(SolverSession& session, ShownCase& shown, Commands& commands);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    enum class View : std::uint8_t { Table, Source, Run, Times };

    QWidget* makeInvitation() const;
    QLayout* makeHeader(SolverSession& session);
    QLayout* makeTabs(SolverSession& session, ShownCase& shown);
    QAction* tab(View view) const;
    void showView(View view);
    void refresh();
    void showName();
    void showSource(const Solver& solver);
    void showRun(const Solver& solver);

    const SolverSession* session_;
    const ShownCase* shown_;
    Commands* commands_;
    QStackedLayout* pages_ = new QStackedLayout(this);
    QLabel* name_ = makeHeading();
    QLabel* language_ = makeLabel({}, Tone::Muted);
    QStackedLayout* views_ = new QStackedLayout;
    QList<QWidget*> tabs_;
    QWidget* saveTable_ = nullptr;
    SourceView* source_ = new SourceView;
    RunView* run_ = new RunView;
};

} // namespace lowbit
