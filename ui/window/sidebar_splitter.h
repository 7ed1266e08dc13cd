#pragma once

#include <QSplitter>

#include <optional>

namespace lowbit {

/// A sidebar left of the main widget. It is as wide as it asks to be, until the person drags its
/// edge; that width is then remembered.
class SidebarSplitter : public QSplitter {
public:
    explicit SidebarSplitter(QWidget* main);

    /// The sidebar stays hidden until it shows itself.
    void setSidebar(QWidget* sidebar);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    std::optional<int> chosenWidth_;
};

} // namespace lowbit
