#pragma once

#include <QTextBrowser>

namespace lowbit {

/// Shows the manual's Markdown pages, which are built into the program.
class PageView : public QTextBrowser {
    Q_OBJECT

public:
    PageView();

    void scrollToSection(const QString& anchor);

    QVariant loadResource(int type, const QUrl& name) override;

protected:
    void changeEvent(QEvent* event) override;

private:
    void typeset();
};

} // namespace lowbit
