#pragma once

#include "ui/parts/figure.h"
#include "ui/playback/playback_controller.h"
#include "ui/playback/search_options.h"

#include <QListView>
#include <QStringListModel>

namespace lowbit {

/// The calls of the recursion, innermost first. Selecting one shows its variables in the code, and
/// activating it goes back to where it placed its digit.
class CallStackView : public QListView {
    Q_OBJECT

public:
    CallStackView(PlaybackController& playback, SearchOptions& options);

    /// Sets the calls out side by side, for where there is no height to spare.
    void setInOneRow(bool inOneRow);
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
