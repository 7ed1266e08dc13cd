#include "ui/judge/report_view.h"

#include "core/wording/board_text.h"
#include "core/wording/judge_text.h"
#include "ui/judge/failure_page.h"
#include "ui/judge/timing_page.h"
#include "ui/parts/actions.h"

#include <QStackedLayout>

namespace lowbit {

ReportView::ReportView(const Report& report, const Program& program) {
    QHBoxLayout* tabs = makeRow({});
    auto* pages = new QStackedLayout;
    column()->addLayout(tabs);
    column()->addLayout(pages, 1);

    QStringList names;
    for (const Report::Failure& failure : report.failures) {
        auto* page = new FailurePage(failure, program);
        connect(page, &FailurePage::puzzleWanted, this, &ReportView::puzzleWanted);
        connect(page, &FailurePage::replayWanted, this, &ReportView::replayWanted);
        pages->addWidget(page);
        names << JudgeText::name(failure.fault.kind) + " · " + BoardText::number(failure.count);
    }
    if (report.passed > 0) {
        auto* page = new TimingPage(report);
        connect(page, &TimingPage::puzzleWanted, this, &ReportView::puzzleWanted);
        pages->addWidget(page);
        names << tr("Passed") + " · " + BoardText::number(report.passed);
    }
    for (QAction* tab :
         makeChoices(this, names, 0, [pages](int page) { pages->setCurrentIndex(page); }))
        tabs->addWidget(makeButton(tab, ButtonRole::Tab));
    tabs->addStretch();
}

} // namespace lowbit
