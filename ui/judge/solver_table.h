#pragma once

#include "ui/judge/result_table.h"
#include "ui/judge/solver_session.h"

namespace lowbit {

/// Lists several solvers with their verdicts. Selecting a row makes that solver the current solver.
class SolverTable : public ResultTable {
    Q_OBJECT

public:
    explicit SolverTable(SolverSession& session);

    /// Returns a row of texts for each open solver.
    static QList<QStringList> rowsOf(const SolverSession& session);

protected:
    void changeEvent(QEvent* event) override;

private:
    void refresh();

    const SolverSession* session_;
};

} // namespace lowbit
