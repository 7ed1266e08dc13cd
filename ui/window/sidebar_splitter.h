#pragma once

#include <QSplitter>

#include <optional>

namespace lowbit {

/// A splitter with a sidebar left of the main widget. The sidebar gets its preferred width when it
/// appears, and does not change width with its contents. If the person drags it to another width,
/// that width is remembered and used.
class SidebarSplitter : public QSplitter {
public:
    /// The sidebar stays hidden until it shows itself.
    SidebarSplitter(QWidget* sidebar, QWidget* main);

    void fitSidebar();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    std::optional<int> chosenWidth_;
};

} // namespace lowbit
