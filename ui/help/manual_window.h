#pragma once

#include <QDialog>

namespace lowbit {

class PageView;

/// The manual, in a window of its own.
class ManualWindow : public QDialog {
    Q_OBJECT

public:
    /// Opens the window's one manual on a page, at a section if its anchor is given: the heading in
    /// lower case, with hyphens for spaces and no punctuation.
    static void showPage(QWidget* window, const QString& page, const QString& anchor = {});

private:
    explicit ManualWindow(QWidget* window);

    PageView* browser_;
};

} // namespace lowbit
