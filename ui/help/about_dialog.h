#pragma once

#include <QDialog>

namespace lowbit {

/// Says what Lowbit is, and which version is running.
class AboutDialog : public QDialog {
    Q_OBJECT

public:
    explicit AboutDialog(QWidget* window);
};

} // namespace lowbit
