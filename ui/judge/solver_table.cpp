#include "ui/judge/solver_table.h"

#include "core/wording/judge_text.h"
#include "ui/judge/verdict_look.h"
#include "ui/theme/theme.h"

#include <QHeaderView>

namespace lowbit {
namespace {

constexpr int verdictColumn = 1;

} // namespace

SolverTable::SolverTable(SolverSession& session)
    : ResultTable(tr("Solvers"), JudgeText::tableHeadings(), Qt::AlignLeft), session_(&session) {
    setToolTip(tr("Click a file to see its report. Double-click to see its source."));
    horizontalHeader()->setMaximumSectionSize(digitsWide(*this, 24));
    horizontalHeader()->setSectionResizeMode(columnCount() - 1, QHeaderView::Stretch);
    // The column has room for the longest verdict, so that no column moves while verdicts arrive.
    horizontalHeader()->setSectionResizeMode(verdictColumn, QHeaderView::Fixed);
    setColumnWidth(verdictColumn,
                   fontMetrics().horizontalAdvance(JudgeText::name(Report::Verdict::TooSlow)) +
                       digitsWide(*this, 3));
    connect(session_, &SolverSession::changed, this, &SolverTable::refresh);
    connect(this, &QTableWidget::currentCellChanged, this, [&session](int row) {
        if (row >= 0)
            session.select(static_cast<std::size_t>(row));
    });
}

QList<QStringList> SolverTable::rowsOf(const SolverSession& session) {
    QList<QStringList> rows;
    for (const Solver& solver : session.solvers()) {
        if (solver.state == Solver::State::Judged) {
            rows << JudgeText::tableRow(solver.name(), *solver.report);
            continue;
        }
        QStringList row(JudgeText::tableHeadings().size());
        row.first() = solver.name();
        row[verdictColumn] = &solver == session.beingJudged()         ? tr("Judging…")
                             : solver.state == Solver::State::Waiting ? tr("Waiting…")
                                                                      : tr("Not judged yet");
        rows << row;
    }
    return rows;
}

void SolverTable::refresh() {
    const QSignalBlocker quiet(this);
    setRows(rowsOf(*session_));
    const Theme& theme = Theme::current();
    const std::array inks{theme.ink, theme.muted, theme.success, theme.guess, theme.danger};
    int row = 0;
    for (const Solver& solver : session_->solvers()) {
        const Tone tone = solver.state == Solver::State::Judged
                              ? VerdictLook::of(solver.report->verdict()).tone
                              : Tone::Muted;
        item(row++, verdictColumn)->setForeground(inks.at(static_cast<std::size_t>(tone)));
    }
    if (const auto current = static_cast<int>(session_->currentIndex()); currentRow() != current)
        setCurrentCell(current, 0);
}

void SolverTable::changeEvent(QEvent* event) {
    ResultTable::changeEvent(event);
    if (event->type() == QEvent::PaletteChange)
        refresh();
}

} // namespace lowbit
