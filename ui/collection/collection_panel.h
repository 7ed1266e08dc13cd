#pragma once

#include "ui/collection/collection_export.h"
#include "ui/collection/collection_table.h"
#include "ui/document/loader.h"
#include "ui/parts/widgets.h"

class QProgressBar;

namespace lowbit {

/// A collection's list, with its filter and its progress. It hides while there is just one puzzle.
class CollectionPanel : public Card {
    Q_OBJECT

public:
    CollectionPanel(Document& document, Loader& loader, CollectionChecker& checker,
                    CollectionExport& exports);

    CollectionTable& table() const { return *table_; }
    const std::vector<RecordIndex>& listed() const { return model_.records(); }
    QList<QAction*> menuActions() const { return menuActions_; }

    /// Hides the list, or shows it again.
    QAction* showAction() const { return show_; }

signals:
    void listChanged();
    void added();

private:
    void makeActions(QWidget* filters, CollectionExport& exports);
    void refresh();
    void toggleWork();

    Document* document_;
    Loader* loader_;
    CollectionChecker* checker_;
    CollectionModel model_;
    CollectionTable* table_;
    QLabel* status_;
    QLabel* caveat_;
    QProgressBar* progress_;
    QWidget* workRow_;
    QAction* show_ = nullptr;
    QAction* next_ = nullptr;
    QAction* previous_ = nullptr;
    QAction* find_ = nullptr;
    QAction* add_ = nullptr;
    QAction* remove_ = nullptr;
    QAction* work_ = nullptr;
    QList<QAction*> menuActions_;
};

} // namespace lowbit
