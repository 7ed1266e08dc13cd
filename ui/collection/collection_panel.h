#pragma once

#include "ui/collection/collection_model.h"
#include "ui/document/loader.h"
#include "ui/theme/parts.h"

class QProgressBar;
class QTableView;

namespace lowbit {

/// The list of a collection's puzzles. It hides while the document holds just one.
class CollectionPanel : public Card {
    Q_OBJECT

public:
    CollectionPanel(Document& document, Loader& loader);

    QTableView& table() const { return *table_; }
    /// The selected records, in the list's order.
    std::vector<RecordIndex> selection() const;
    const std::vector<RecordIndex>& listed() const { return model_.records(); }
    QList<QAction*> menuActions() const { return actions_; }

signals:
    void added();

private:
    QLayout* makeFilters();
    void setUpTable();
    void makeActions();
    void step(int rows);
    void followDocument();
    void showProgress();
    void toggleWork();

    Document* document_;
    Loader* loader_;
    Surveyor surveyor_;
    CollectionModel model_;
    QTableView* table_;
    QLabel* status_;
    QProgressBar* progress_;
    QAction* work_ = nullptr;
    QWidget* workRow_;
    QList<QAction*> actions_;
};

} // namespace lowbit
