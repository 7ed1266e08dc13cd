#pragma once

#include "ui/files/exporter.h"
#include "ui/search/search_panel.h"
#include "ui/search/transport_bar.h"

namespace lowbit {

/// Runs the commands that save the search to a file: its pictures, steps, code and chart.
class SearchExport : public QObject {
    Q_OBJECT

public:
    /// The puzzles of the list that are beyond the chart's limit (maxChartedPuzzles). The chart
    /// does not show them, but the exported CSV file includes them.
    struct Uncharted {
        Contents contents;
        std::vector<RecordIndex> records;
    };

    SearchExport(SearchState& state, const SearchPanel& panel, const Timeline& timeline,
                 const std::function<Uncharted()>& uncharted, Exporter& exporter,
                 Commands& commands, Notifier& notifier, QWidget* window, QObject* parent);

private:
    void registerPictures(const SearchPanel& panel, const Timeline& timeline, Commands& commands);
    void exportChart(const Uncharted& uncharted);
    void exportSteps();
    void exportListing();
    void exportText(const QString& title, const QString& name, const QString& kind,
                    const QByteArray& text);

    SearchState* state_;
    Exporter* exporter_;
    Notifier* notifier_;
    QWidget* window_;
};

} // namespace lowbit
