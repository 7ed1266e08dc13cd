#pragma once

#include "ui/files/exporter.h"
#include "ui/search/search_panel.h"
#include "ui/search/transport_bar.h"

namespace lowbit {

/// Runs the commands that save the search to a file: its pictures, steps, code and chart.
class SearchExport : public QObject {
    Q_OBJECT

public:
    /// The listed puzzles that the chart has no room for. The CSV file includes these puzzles too.
    struct Uncharted {
        Contents contents;
        std::vector<RecordIndex> records;
    };

    SearchExport(SearchState& state, const SearchPanel& panel, const Timeline& timeline,
                 const std::function<Uncharted()>& uncharted, Exporter& exporter,
                 Commands& commands, QWidget* window, QObject* parent);

private:
    void registerPictures(const SearchPanel& panel, const Timeline& timeline, Commands& commands);
    void exportChart(const Uncharted& uncharted);
    void exportSteps();
    void exportListing();
    void exportText(const QString& title, const QString& name, const QString& kind,
                    const QByteArray& text);

    SearchState* state_;
    Exporter* exporter_;
    QWidget* window_;
};

} // namespace lowbit
