#pragma once

#include "ui/charts/timeline.h"
#include "ui/parts/widgets.h"
#include "ui/search/search_actions.h"

namespace lowbit {

/// The buttons, speed, strategy and counters of the search, above its timeline.
class TransportBar : public Card {
    Q_OBJECT

public:
    TransportBar(SearchLab& lab, const SearchActions::Buttons& buttons);

    const Timeline& timeline() const { return *timeline_; }
    /// To choose the chart, and to zoom it.
    QList<QAction*> viewActions() const { return viewActions_; }

signals:
    /// One of those was used.
    void wanted();

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void addSpeed(QHBoxLayout& row, PlaybackController& playback);
    static QString speedText(const PlaybackController& playback);
    static QWidget* makeStrategyBox(const QList<QAction*>& strategies);
    QVBoxLayout* makeChartTabs();

    QAction* showAll_;
    Timeline* timeline_;
    QList<QAction*> viewActions_;
    /// A narrow bar gives their room to the step. The Search menu does what they do.
    QList<QWidget*> dispensable_;
};

} // namespace lowbit
