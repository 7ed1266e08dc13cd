#pragma once

#include "ui/commands/commands.h"
#include "ui/files/recent_files.h"
#include "ui/jobs/job.h"
#include "ui/parts/notifier.h"
#include "ui/parts/widgets.h"

class QTreeWidget;

namespace lowbit {

/// The panel that is shown beside an empty board. It has buttons to get a puzzle, an offer to
/// continue the last game, and a list of recently opened files.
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
