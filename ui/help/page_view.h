#pragma once

#include <QTextBrowser>

namespace lowbit {

/// Shows the manual's Markdown pages, which are built into the program.
class PageView : public QTextBrowser {
    Q_OBJECT

public:
    PageView();

    /// Scrolls to the heading that has this anchor. See anchorOf().
    void scrollToSection(const QString& anchor);
    /// Highlights every occurrence on this page of each word of the query.
    void highlight(const QString& query);

    QVariant loadResource(int type, const QUrl& name) override;

protected:
    void changeEvent(QEvent* event) override;

private:
    void typeset();
};

} // namespace lowbit
