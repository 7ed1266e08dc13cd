#pragma once

#include <QDialog>

class QTextBrowser;

namespace lowbit {

/// The manual, from the Markdown that is built into the program.
class ManualWindow : public QDialog {
    Q_OBJECT

public:
    /// Opens the window's one manual on a page, at the section that mentions `keyword`, if given.
    static void showPage(QWidget* window, const QString& page, const QString& keyword = {});

private:
    explicit ManualWindow(QWidget* window);
    void typeset();
    void scrollToSectionWith(const QString& keyword);

    QTextBrowser* browser_;
};

} // namespace lowbit
