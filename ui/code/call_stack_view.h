#pragma once

#include "ui/parts/figure.h"
#include "ui/playback/playback_controller.h"
#include "ui/playback/search_options.h"

#include <QListView>
#include <QStringListModel>

namespace lowbit {

/// Lists the calls of solve(), innermost first. Selecting a call shows its variables in the
/// listing. A double click or Enter on a call goes back to the step at which that call placed its
/// digit.
class CallStackView : public QListView {
    Q_OBJECT

public:
    CallStackView(PlaybackController& playback, SearchOptions& options);

    /// Shows the calls side by side instead of in a column, for a panel with little height.
    void setInOneRow(bool inOneRow);
    /// Returns the list as a picture to export.
    Drawing drawing() const;

protected:
    void showEvent(QShowEvent* event) override;

private:
    QStringList calls() const;
    std::size_t callAt(const QModelIndex& index) const;
    void refresh();

    PlaybackController* playback_;
    QStringListModel model_;
};

} // namespace lowbit
