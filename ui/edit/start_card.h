#pragma once

#include "ui/commands/commands.h"
#include "ui/files/recent_files.h"
#include "ui/jobs/job.h"
#include "ui/parts/notifier.h"
#include "ui/parts/widgets.h"

class QTreeWidget;

namespace lowbit {

/// The card that stands beside an empty board. It offers ways to get a puzzle, the last game, and
/// the files and games that were opened recently.
class StartCard : public Card {
    Q_OBJECT

public:
    StartCard(const Commands& commands, Notifier& lastGameOffer);

signals:
    void fileChosen(const QString& path);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void makeRecentList();
    void showRecent(const std::vector<RecentFile>& files);

    QLabel* recentHeading_;
    QTreeWidget* recent_;
    Job<std::vector<RecentFile>> job_;
};

} // namespace lowbit
