#pragma once

#include <QDialog>

namespace lowbit {

class PageView;

/// The manual, in a window of its own.
class ManualWindow : public QDialog {
    Q_OBJECT

public:
    /// Shows a page of the manual. Each main window has one ManualWindow, which is used again. If
    /// `anchor` is given, the manual scrolls to that section. A section's anchor is its heading in
    /// lower case, with hyphens for spaces and no punctuation.
    static void showPage(QWidget* window, const QString& page, const QString& anchor = {});

private:
    explicit ManualWindow(QWidget* window);

    PageView* browser_;
};

} // namespace lowbit
