#pragma once

#include "ui/help/manual_search.h"

#include <QDialog>

class QLineEdit;
class QListWidget;

namespace lowbit {

class PageView;

/// The manual, in a window of its own.
class ManualWindow : public QDialog {
    Q_OBJECT

public:
    /// Shows a page of the manual, and scrolls to a section if `anchor` is given. See anchorOf().
    /// Each main window has only one ManualWindow, which is made on first use.
    static void showPage(QWidget* window, const QString& page, const QString& anchor = {});

private:
    explicit ManualWindow(QWidget* window);

    void search(const QString& query);
    void openResult();
    void open(const QString& page, const QString& anchor);
    void showResults(bool shown);

    PageView* browser_;
    QListWidget* results_;
    QLineEdit* query_;
    std::vector<ManualSection> sections_; ///< The whole manual. It is read at the first search.
    std::vector<ManualSection> matches_;
};

} // namespace lowbit
