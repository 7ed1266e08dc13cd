#pragma once

#include "ui/collection/collection_table.h"
#include "ui/document/loader.h"
#include "ui/parts/widgets.h"

class QProgressBar;

namespace lowbit {

/// A collection's list, with its filter and its progress. It hides while there is just one puzzle.
class CollectionPanel : public Card {
    Q_OBJECT

public:
    CollectionPanel(Document& document, Loader& loader, Surveyor& surveyor);

    CollectionTable& table() const { return *table_; }
    const std::vector<RecordIndex>& listed() const { return model_.records(); }
    QList<QAction*> menuActions() const { return {next_, previous_, find_, add_, remove_, work_}; }

signals:
    void added();

private:
    void makeActions(QWidget* filters);
    void refresh();
    void toggleWork();

    Document* document_;
    Loader* loader_;
    Surveyor* surveyor_;
    CollectionModel model_;
    CollectionTable* table_;
    QLabel* status_;
    QLabel* caveat_;
    QProgressBar* progress_;
    QWidget* workRow_;
    QAction* next_ = nullptr;
    QAction* previous_ = nullptr;
    QAction* find_ = nullptr;
    QAction* add_ = nullptr;
    QAction* remove_ = nullptr;
    QAction* work_ = nullptr;
};

} // namespace lowbit
