#pragma once

#include <QSplitter>

#include <optional>

namespace lowbit {

/// A splitter with a sidebar left of the main widget. The sidebar gets its preferred width when it
/// appears, unless that would leave the main widget too little room. The width does not follow
/// later changes of the sidebar's contents. If the person drags the sidebar to another width, that
/// width is remembered and used.
class SidebarSplitter : public QSplitter {
public:
    /// The sidebar is hidden at first. It appears when its own code calls show() or setVisible().
    SidebarSplitter(QWidget* sidebar, QWidget* main);

    void fitSidebar();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    std::optional<int> chosenWidth_;
};

} // namespace lowbit
