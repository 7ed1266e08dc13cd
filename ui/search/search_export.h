#pragma once

#include "ui/files/exporter.h"
#include "ui/search/search_panel.h"
#include "ui/search/transport_bar.h"

namespace lowbit {

/// The search as files to take to class.
class SearchExport : public QObject {
    Q_OBJECT

public:
    /// The listed puzzles that come after the last one on the chart.
    struct Uncharted {
        Contents contents;
        std::vector<RecordIndex> records;
    };

    SearchExport(SearchLab& lab, const SearchPanel& panel, const Timeline& timeline,
                 const std::function<Uncharted()>& uncharted, Exporter& exporter, QWidget* window,
                 QObject* parent);

    QList<QAction*> actions() const { return actions_; }

private:
    QAction* makePictureMenu(const SearchPanel& panel, const Timeline& timeline);
    void exportChart(const Uncharted& uncharted);
    void exportSteps();
    void exportListing();
    void exportText(const QString& title, const QString& name, const QString& kind,
                    const QByteArray& text);

    SearchLab* lab_;
    Exporter* exporter_;
    QWidget* window_;
    QList<QAction*> actions_;
};

} // namespace lowbit
