#pragma once

#include <QDialog>

namespace lowbit {

class PageView;

/// The manual, in a window of its own.
class ManualWindow : public QDialog {
    Q_OBJECT

public:
    /// Opens the window's one manual on a page, at the section that mentions `keyword`, if given.
    static void showPage(QWidget* window, const QString& page, const QString& keyword = {});

private:
    explicit ManualWindow(QWidget* window);

    PageView* browser_;
};

} // namespace lowbit
