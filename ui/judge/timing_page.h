#pragma once

#include "ui/judge/result_table.h"
#include "ui/judge/shown_case.h"
#include "ui/parts/widgets.h"

namespace lowbit {

/// Shows a program's time on each puzzle that it passed, beside the number of steps that each of
/// Lowbit's strategies needs. The board shows the puzzle of the selected row.
class TimingPage : public QWidget {
    Q_OBJECT

public:
    explicit TimingPage(ShownCase& shown);

protected:
    void hideEvent(QHideEvent* event) override;

private:
    static QStringList headings();
    void refresh();

    ShownCase* shown_;
    std::shared_ptr<const Report> report_; ///< The report that the table shows.
    QLabel* caption_ = makeParagraph();
    ResultTable* table_ = new ResultTable(tr("Times and steps"), headings(), Qt::AlignRight);
};

} // namespace lowbit
