#include "ui/edit/start_card.h"

#include "ui/parts/banner.h"

#include <QFileInfo>
#include <QHeaderView>
#include <QShortcut>
#include <QTreeWidget>

namespace lowbit {

StartCard::StartCard(const Commands& commands, Notifier& lastGameOffer)
    : recentHeading_(makeHeading(tr("Recent"))), recent_(new QTreeWidget) {
    QHBoxLayout* ways = makeRow({});
    for (QAction* action : commands.actions({CommandId::Paste, CommandId::OpenPhoto,
                                             CommandId::ExamplesMenu, CommandId::GeneratePuzzle}))
        ways->addWidget(makeButton(action));
    ways->addStretch();
    QHBoxLayout* learning =
        makeRow({makeButton(commands.action(CommandId::CourseMode)),
                 makeButton(commands.action(CommandId::CheckOwnSolver)), nullptr});
    makeRecentList();

    column()->addWidget(makeHeading(tr("Start with a puzzle")));
    column()->addWidget(makeParagraph(
        tr("Type one onto the board, or drop a file or a photo on this window. Then press F5 to "
           "watch the solver.")));
    column()->addLayout(ways);
    column()->addLayout(learning);
    column()->addSpacing(6);
    column()->addWidget(new Banner(lastGameOffer));
    column()->addWidget(recentHeading_);
    column()->addWidget(recent_, 1);
    column()->addStretch();
    showRecent({});
}

void StartCard::makeRecentList() {
    makeDenseList(*recent_, tr("Recent files and games"));
    recent_->setProperty("dense", false);
    recent_->setMinimumHeight(2 * fontMetrics().lineSpacing());
    recent_->setRootIsDecorated(false);
    recent_->setColumnCount(2);
    recent_->setTextElideMode(Qt::ElideMiddle);
    recent_->header()->setSectionResizeMode(QHeaderView::Stretch);
    recent_->viewport()->setCursor(Qt::PointingHandCursor);
    const auto openCurrent = [this] {
        if (const QTreeWidgetItem* item = recent_->currentItem())
            emit fileChosen(item->data(0, Qt::UserRole).toString());
    };
    connect(recent_, &QTreeWidget::clicked, this, openCurrent);
    for (const Qt::Key key : {Qt::Key_Return, Qt::Key_Enter})
        new QShortcut(key, recent_, this, openCurrent, Qt::WidgetShortcut);
}

/// The recent files are read on a background thread, because a file on a network drive can be slow
/// to reach.
void StartCard::showEvent(QShowEvent* /*event*/) {
    job_.start([](const Cancelled&) { return RecentFiles::describeAll(); },
               [this](const std::vector<RecentFile>& files) { showRecent(files); });
}

void StartCard::showRecent(const std::vector<RecentFile>& files) {
    recent_->clear();
    for (const RecentFile& file : files) {
        auto* item = new QTreeWidgetItem(recent_, {QFileInfo(file.path).fileName(), file.summary});
        item->setData(0, Qt::UserRole, file.path);
        item->setTextAlignment(1, Qt::AlignRight | Qt::AlignVCenter);
    }
    recentHeading_->setVisible(!files.empty());
    recent_->setVisible(!files.empty());
}

} // namespace lowbit
