#pragma once

#include <QSplitter>

#include <optional>

namespace lowbit {

/// A sidebar left of the main widget. It takes the width that it asks for when it appears, and does
/// not follow its contents after that. A width that the person drags it to is remembered instead.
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
